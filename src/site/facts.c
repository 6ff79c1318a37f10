/* Runs while the site is built, and prints as JSON what the server would look up when asked:
 * with no argument what may be chosen, and with a language's code its words. */
#include <stdio.h>
#include <stdlib.h>

#include "options/catalogue.h"
#include "options/table.h"
#include "output/game_words.h"
#include "output/json_stream.h"
#include "page/picture.h"
#include "settings/design.h"

static void write_catalogue(JsonStream *stream, const Catalogue *catalogue)
{
    stream_open(stream, catalogue->name, '[');
    for (size_t i = 0; catalogue->names(i); i++) {
        g_autofree char *description = catalogue_describe(catalogue, i);
        stream_open(stream, NULL, '{');
        stream_text(stream, "name", catalogue->names(i));
        stream_text(stream, "description", description);
        stream_close(stream, '}');
    }
    stream_close(stream, ']');
}

static void write_character(JsonStream *stream, const char *key, const char *name, int picture)
{
    stream_open(stream, key, '{');
    stream_text(stream, "name", name);
    stream_number(stream, "picture", picture);
    stream_close(stream, '}');
}

static void write_picture_path(JsonStream *stream, const Picture *picture)
{
    g_autofree char *ending = g_strconcat("/", picture->name, ".svg", NULL);
    const Asset *asset = assets;
    while (asset->path && !g_str_has_suffix(asset->path, ending))
        asset++;
    stream_text(stream, NULL, asset->path);
}

/* The characters of a theme's first maze, as the json format has them, but for a file's path in
 * the place of each picture. */
static bool write_cast(JsonStream *stream, const char *theme, Error *error)
{
    g_autoptr(Options) options = options_create(COMMAND_SHEET);
    if (!options_set(options, option_name(OPTION_THEME), theme, ORIGIN_USER, error))
        return false;
    const Design design = design_resolve(options, 0);
    stream_open(stream, theme, '{');
    stream_open(stream, "characters", '[');
    stream_open(stream, NULL, '{');
    write_character(stream, "start", design.words[WORD_START_NAME], 0);
    write_character(stream, "finish", design.words[WORD_FINISH_NAME], 1);
    stream_close(stream, '}');
    stream_close(stream, ']');
    stream_open(stream, "pictures", '[');
    write_picture_path(stream, design.look.art.start);
    write_picture_path(stream, design.look.art.finish);
    stream_close(stream, ']');
    stream_close(stream, '}');
    return true;
}

static bool write_choices(JsonStream *stream, Error *error)
{
    for (const Catalogue *catalogue = catalogues; catalogue->name; catalogue++)
        if (catalogue->names == mask_name || catalogue->names == language_code_at)
            write_catalogue(stream, catalogue);
    stream_open(stream, "themes", '{');
    for (size_t i = 0; theme_name(i); i++)
        if (!write_cast(stream, theme_name(i), error))
            return false;
    stream_close(stream, '}');
    return true;
}

static bool is_printed(const char *key)
{
    static const char *const keys[] = {
        "sheet-title", "daily-title",       "answers-title",
        "instruction", "loops-instruction", "start-name",
        "finish-name", "name-label",        "date-label",
        "label",       "weave-instruction", "reveal-picture-instruction",
        NULL,
    };
    return g_strv_contains(keys, key) || g_str_has_suffix(key, "-lesson");
}

static void write_words(JsonStream *stream, const Language *language)
{
    sink_print(stream->sink, "\"game\": ");
    game_words_write(language, stream->sink);
    stream->needs_comma = true;
    stream_open(stream, "printed", '{');
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        const char *key = option_name(id);
        if (is_printed(key))
            stream_text(stream, key,
                        language_words(language, "words", key, option_table[id].fallback));
    }
    stream_close(stream, '}');
}

static bool print_facts(const char *code, Error *error)
{
    const int language = code ? names_find(language_code_at, "language", code, error) : 0;
    Sink *sink = language >= 0 ? sink_create_file("-", error) : NULL;
    if (!sink)
        return false;
    JsonStream *stream = &(JsonStream){.sink = sink};
    stream_open(stream, NULL, '{');
    if (code)
        write_words(stream, language_built_in(language));
    const bool is_whole = code || write_choices(stream, error);
    stream_close(stream, '}');
    const bool printed = is_whole && sink_commit(sink, error);
    sink_destroy(sink);
    return printed;
}

int main(int count, char **arguments)
{
    Error error;
    if (print_facts(count > 1 ? arguments[1] : NULL, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "%s\n", error.message);
    return EXIT_FAILURE;
}
