/* The browser game as one file, with its mazes, scripts, styles and pictures inside it.
 *
 * The scripts are the very modules that the server sends. Each becomes a data: URL in an import
 * map. Such a module has no folder, so its imports of "./name.js" are renamed to the map's keys.
 */
#include <string.h>

#include "base/assets.h"
#include "output/json.h"

#define MODULE_FOLDER "web/game/"
#define SERVER_MODULE MODULE_FOLDER "main.js"
#define ENTRY_SCRIPT "import '" MODULE_FOLDER "standalone.js';"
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

static char *module_url(const Asset *module)
{
    g_autoptr(GString) source = g_string_new(module->data);
    g_string_replace(source, " from './", " from '" MODULE_FOLDER, 0);
    return data_url("text/javascript", source->str, source->len);
}

static bool is_needed_module(const char *path)
{
    return g_str_has_prefix(path, MODULE_FOLDER) && g_str_has_suffix(path, ".js") &&
           strcmp(path, SERVER_MODULE) != 0;
}

static char *make_import_map(void)
{
    GString *map = g_string_new("{\"imports\": {");
    const char *separator = "";
    for (const Asset *asset = assets; asset->path; asset++) {
        if (!is_needed_module(asset->path))
            continue;
        g_autofree char *url = module_url(asset);
        g_string_append_printf(map, "%s\n\"%s\": \"%s\"", separator, asset->path, url);
        separator = ",";
    }
    return g_string_free(g_string_append(map, "}}"), false);
}

static char *make_css(void)
{
    GString *css = g_string_new(asset_find("web/base.css")->data);
    g_string_append(css, asset_find(MODULE_FOLDER "game.css")->data);
    for (const Asset *asset = assets; asset->path; asset++) {
        if (!g_str_has_prefix(asset->path, "art/"))
            continue;
        g_autofree char *address = g_strconcat("/", asset->path, NULL);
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

static void write_head(Sink *sink, const char *title)
{
    g_autofree char *css = make_css();
    g_autofree char *import_map = make_import_map();
    g_autofree char *icon = picture_url(asset_find(ICON));
    sink_print(sink, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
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

static bool write_html(const Content *content, Sink *sink, Error *error)
{
    g_autofree char *title = g_markup_escape_text(*content->title ? content->title : UNTITLED, -1);
    write_head(sink, title);
    sink_print(sink,
               "<body%s>\n"
               "<header class=\"app-header\"><h1 class=\"brand game-brand\">%s</h1></header>\n"
               "<main><noscript>This game needs JavaScript.</noscript></main>\n"
               "<script type=\"application/json\" id=\"mazes\">",
               content->shows_puzzles ? "" : " data-answers", title);
    if (!json_write(content, sink, error))
        return false;
    sink_print(sink, "</script>\n</body>\n</html>\n");
    return sink_check(sink, error);
}

const Format format_html = {
    .name = "html",
    .media_type = "text/html; charset=utf-8",
    .holds = HOLDS_MAZES,
    .write = write_html,
};
