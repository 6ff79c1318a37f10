/* The browser game as one file, with its mazes, scripts, styles and pictures inside it.
 *
 * The scripts are the very modules that the server sends. Each becomes a data: URL in an import
 * map. Such a module has no folder, so its relative imports are renamed to the map's keys.
 */
#include <string.h>

#include "base/assets.h"
#include "output/game_words.h"
#include "output/json.h"
#include "output/json_stream.h"

#define ENTRY_MODULE "web/game/standalone.js"
#define ENTRY_SCRIPT "import '" ENTRY_MODULE "';"
#define IMPORT "} from '"
#define ICON "art/hamster.svg"
#define UNTITLED "mazepress"

static char *data_url(const char *media_type, const char *data, size_t size)
{
    g_autofree char *encoded = g_base64_encode((const guchar *)data, size);
    return g_strconcat("data:", media_type, ";base64,", encoded, NULL);
}

static char *picture_url(const Asset *picture)
{
    return data_url("image/svg+xml", picture->data, picture->size);
}

/* Adds what the module imports to `modules`, unless it is there. */
static char *module_url(const Asset *module, GPtrArray *modules)
{
    g_autofree char *folder = g_strconcat("/", module->path, "/..", NULL);
    g_auto(GStrv) pieces = g_strsplit(module->data, IMPORT, 0);
    g_autoptr(GString) source = g_string_new(pieces[0]);
    for (char **piece = pieces + 1; *piece; piece++) {
        const size_t length = strcspn(*piece, "'");
        g_autofree char *relative = g_strndup(*piece, length);
        g_autofree char *path = g_canonicalize_filename(relative, folder);
        const Asset *imported = asset_find(path + 1);
        if (!g_ptr_array_find(modules, imported, NULL))
            g_ptr_array_add(modules, (void *)imported);
        g_string_append_printf(source, IMPORT "%s%s", imported->path, *piece + length);
    }
    return data_url("text/javascript", source->str, source->len);
}

static char *make_import_map(void)
{
    GString *map = g_string_new("{\"imports\": {");
    g_autoptr(GPtrArray) modules = g_ptr_array_new();
    g_ptr_array_add(modules, (void *)asset_find(ENTRY_MODULE));
    for (guint i = 0; i < modules->len; i++) {
        const Asset *module = modules->pdata[i];
        g_autofree char *url = module_url(module, modules);
        g_string_append_printf(map, "%s\n\"%s\": \"%s\"", i ? "," : "", module->path, url);
    }
    return g_string_free(g_string_append(map, "}}"), false);
}

static char *make_css(void)
{
    GString *css = g_string_new(asset_find("web/base.css")->data);
    g_string_append(css, asset_find("web/game/game.css")->data);
    for (const Asset *asset = assets; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, "art/"))
            continue;
        g_autofree char *address = g_strconcat("../", asset->path, NULL);
        g_autofree char *url = picture_url(asset);
        g_string_replace(css, address, url, 0);
    }
    return g_string_free(css, false);
}

/* Lets the policy allow one inline element, by its content. */
static void write_hash_source(Sink *sink, const char *text)
{
    enum { SHA256_BYTES = 32 };
    guint8 digest[SHA256_BYTES];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, digest, &size);
    g_autofree char *encoded = g_base64_encode(digest, size);
    sink_print(sink, " 'sha256-%s'", encoded);
}

static void write_policy(Sink *sink, const char *css, const char *import_map)
{
    sink_print(sink, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                     "base-uri 'none'; form-action 'none'; img-src data:; style-src");
    write_hash_source(sink, css);
    sink_print(sink, "; script-src data:");
    write_hash_source(sink, import_map);
    write_hash_source(sink, ENTRY_SCRIPT);
    sink_print(sink, "\">\n");
}

static void write_head(Sink *sink, const char *title, const Language *language)
{
    g_autofree char *css = make_css();
    g_autofree char *import_map = make_import_map();
    g_autofree char *icon = picture_url(asset_find(ICON));
    sink_print(sink, "<!doctype html>\n<html lang=\"%s\"%s>\n<head>\n<meta charset=\"utf-8\">\n",
               language_code(language), language_is_right_to_left(language) ? " dir=\"rtl\"" : "");
    write_policy(sink, css, import_map);
    sink_print(sink,
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta name=\"generator\" content=\"mazepress " MAZEPRESS_VERSION "\">\n"
               "<title>%s</title>\n"
               "<link rel=\"icon\" href=\"%s\">\n"
               "<style>%s</style>\n"
               "<script type=\"importmap\">%s</script>\n"
               "<script type=\"module\">" ENTRY_SCRIPT "</script>\n"
               "</head>\n",
               title, icon, css, import_map);
}

/* A title may name a pupil or a day, so each maze has its own. */
static void write_titles(const Content *content, Sink *sink)
{
    JsonStream *stream = &(JsonStream){.sink = sink};
    sink_print(sink, "<script type=\"application/json\" id=\"titles\">");
    stream_open(stream, NULL, '[');
    for (size_t i = 0; i < content->puzzle_count; i++) {
        g_autofree char *title = content->title_for(content->context, &content->puzzles[i]);
        stream_text(stream, NULL, *title ? title : UNTITLED);
    }
    stream_close(stream, ']');
    sink_print(sink, "</script>\n");
}

static bool write_html(const Content *content, Sink *sink, Error *error)
{
    for (size_t i = 0; i < content->puzzle_count; i++)
        if (lesson_is_quiz(&content->puzzles[i].recipe.lesson))
            return error_option(error, "lesson",
                                "the game cannot play a quiz; write it as PDF, SVG, PNG or JSON");
    g_autofree char *title = g_markup_escape_text(*content->title ? content->title : UNTITLED, -1);
    g_autofree char *notice =
        g_markup_escape_text(language_words(content->language, "game", "needs-javascript",
                                            "This game needs JavaScript."),
                             -1);
    write_head(sink, title, content->language);
    sink_print(sink,
               "<body%s>\n"
               "<header class=\"app-header\"><h1 class=\"brand game-brand\">%s</h1></header>\n"
               "<main><noscript>%s</noscript></main>\n"
               "<script type=\"application/json\" id=\"mazes\">",
               content->shows_puzzles ? "" : " data-answers", title, notice);
    if (!json_write(content, sink, error))
        return false;
    sink_print(sink, "</script>\n");
    write_titles(content, sink);
    sink_print(sink, "<script type=\"application/json\" id=\"words\">");
    game_words_write(content->language, sink);
    sink_print(sink, "</script>\n</body>\n</html>\n");
    return sink_check(sink, error);
}

const Format format_html = {
    .name = "html",
    .media_type = "text/html; charset=utf-8",
    .holds = HOLDS_MAZES,
    .write = write_html,
};
