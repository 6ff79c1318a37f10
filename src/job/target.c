#include "job/target.h"

#include <string.h>

#include "document/printer.h"
#include "options/catalogue.h"
#include "output/press.h"

static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : NULL;
}

const Format *target_format(const Options *options, OptionId destination, Error *error)
{
    const char *path = options_text(options, destination), *ending = ending_of(path);
    const int named = ending ? names_index(format_name, ending) : -1;
    const int chosen = options_get(options, OPTION_FORMAT)->choice;
    const bool asked = options_asked(options, OPTION_FORMAT);

    if (named >= 0 && asked && named != chosen && destination == OPTION_OUTPUT) {
        error_option(error, "format", "\"%s\" does not go with --format %s; change one of them",
                     path, format_name(chosen));
        return NULL;
    }
    if (named < 0 && ending && !asked) {
        names_find(format_name, "file ending", ending, error);
        error->option = option_name(destination);
        return NULL;
    }
    const Format *format = formats[named >= 0 ? named : chosen];
    return format == &format_pdf && printer_wants_press(options, destination) ? &format_press
                                                                              : format;
}

/* --printer shapes the pages in any format, but --press alone only chooses a writer. */
static bool check_press(const Options *options, OptionId destination, const Format *format,
                        Error *error)
{
    if (destination == OPTION_COVER && format->holds == HOLDS_MAZES)
        return error_option(error, "cover", "%s cannot hold a cover; use PDF, SVG or PNG",
                            format->name);
    const bool is_bare = options_asked(options, OPTION_PRESS) &&
                         options_flag(options, OPTION_PRESS) &&
                         !options_has(options, OPTION_PRINTER);
    return destination != OPTION_OUTPUT || !is_bare || format == &format_press ||
           error_option(error, "press", "--press has no effect on %s; write a PDF, or leave it out",
                        format->name);
}

bool target_check_options(const Options *options, Error *error)
{
    bool has_png = false;
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (option_table[id].type != TYPE_OUTPUT_FILE ||
            (id != OPTION_OUTPUT && !options_has(options, id)))
            continue;
        const Format *format = target_format(options, id, error);
        if (!format || !check_press(options, id, format, error))
            return false;
        if (id == OPTION_OUTPUT && format->holds == HOLDS_MAZES &&
            options_asked(options, OPTION_PAGES))
            return error_option(error, "pages", "--pages has no effect on %s, which has no pages",
                                format->name);
        has_png |= format == &format_png;
    }
    return has_png || !options_asked(options, OPTION_DPI) ||
           error_option(error, "dpi", "--dpi has no effect unless the format is PNG");
}

bool target_select_leaves(const Options *options, const Part *part, Span *leaves, Error *error)
{
    *leaves = part->leaves;
    if (!options_has(options, OPTION_PAGES))
        return true;

    const Range pages = options_get(options, OPTION_PAGES)->range;
    if ((uint32_t)pages.from > leaves->count)
        return error_option(error, "pages", "there is no page %d; the last is %u", pages.from,
                            leaves->count);
    *leaves = (Span){leaves->first + pages.from - 1,
                     MIN((uint32_t)pages.to, leaves->count) - pages.from + 1};
    return true;
}

bool target_check_single(const Target *target, Error *error)
{
    return target->format->holds != HOLDS_ONE_PAGE || target->leaves.count == 1 ||
           error_option(error, "pages",
                        "%s holds one page, and this has %u; choose one with --pages, or use PDF",
                        target->format->name, target->leaves.count);
}
