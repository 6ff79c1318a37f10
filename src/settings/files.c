#include "settings/files.h"

#include <string.h>

#include "options/catalogue.h"
#include "output/press.h"

OptionId destination_option(Destination destination)
{
    static const OptionId options[] = {
        [DESTINATION_OUTPUT] = OPTION_OUTPUT,
        [DESTINATION_KEY] = OPTION_KEY,
        [DESTINATION_COVER] = OPTION_COVER,
    };
    return options[destination];
}

static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : NULL;
}

/* A cover is a press file, and --printer implies one, unless --no-press says otherwise. */
static bool wants_press(const Options *options, Destination destination)
{
    const Value *press = options_get(options, OPTION_PRESS);
    const Origin implied = options_get(options, OPTION_PRINTER)->origin;
    const bool is_bound_cover =
        destination == DESTINATION_COVER && !options_flag(options, OPTION_BOOKLET);
    const bool declined =
        !press->flag && press->origin > ORIGIN_DEFAULT && press->origin >= implied;
    return !declined && (press->flag || implied > ORIGIN_DEFAULT || is_bound_cover);
}

const Format *files_format(const Options *options, Destination destination, Error *error)
{
    const OptionId id = destination_option(destination);
    const char *path = options_text(options, id), *ending = ending_of(path);
    const int named = ending ? names_index(format_name, ending) : -1;
    const int chosen = options_get(options, OPTION_FORMAT)->choice;
    const bool asked = options_asked(options, OPTION_FORMAT);

    if (g_file_test(path, G_FILE_TEST_IS_DIR) && strcmp(path, "-") != 0) {
        error_option(error, option_name(id),
                     "cannot write \"%s\": it is a folder; name a file in it", path);
        return NULL;
    }
    if (named >= 0 && asked && named != chosen && destination == DESTINATION_OUTPUT) {
        error_option(error, "format", "\"%s\" does not go with --format %s; change one of them",
                     path, format_name(chosen));
        return NULL;
    }
    if (named < 0 && ending && !asked) {
        names_find(format_name, "file ending", ending, error);
        error->option = option_name(id);
        return NULL;
    }
    const Format *format = formats[named >= 0 ? named : chosen];
    return format == &format_pdf && wants_press(options, destination) ? &format_press : format;
}

static FileChoice name_file(const Options *options, OptionId id)
{
    const char *name = options_text(options, id);
    return (FileChoice){
        .option = option_name(id),
        .name = options_has(options, id) ? name : NULL,
        .splits = strstr(name, "{n}") || strstr(name, "{date}") || strstr(name, "{code}") ||
                  strstr(name, "{name}") || strstr(name, "{first}"),
    };
}

bool files_resolve(const Options *options, bool only_mazes, FileSettings *files, Error *error)
{
    const unsigned jobs = options_number(options, OPTION_JOBS);
    *files = (FileSettings){
        .pages = options_get(options, OPTION_PAGES)->range,
        .characters = options_flag(options, OPTION_CHARACTERS),
        .dpi = options_number(options, OPTION_DPI),
        .jobs = jobs ? jobs : g_get_num_processors(),
        .transparent = options_flag(options, OPTION_TRANSPARENT),
        .open = options_flag(options, OPTION_OPEN),
        .quiet = options_flag(options, OPTION_QUIET),
    };
    for (Destination each = 0; each < DESTINATION_COUNT; each++) {
        FileChoice *file = &files->to[each];
        *file = name_file(options, destination_option(each));
        const bool is_written = !only_mazes && (file->name || each == DESTINATION_OUTPUT);
        if (is_written && !(file->format = files_format(options, each, error)))
            return false;
    }
    files->pageless = only_mazes || files->to[DESTINATION_OUTPUT].format->holds == HOLDS_MAZES;
    return true;
}
