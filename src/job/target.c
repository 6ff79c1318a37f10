#include "job/target.h"

bool target_select_sides(const FileSettings *files, Span *sides, Error *error)
{
    const Range pages = files->pages;
    if (pages.from == 0)
        return true;
    if ((uint32_t)pages.from > sides->count)
        return error_option(error, "pages", "there is no page %d; the last is %u", pages.from,
                            sides->count);
    *sides = span_piece(*sides, pages.from - 1, pages.to - pages.from + 1);
    return true;
}

bool target_check_single(const Target *target, Error *error)
{
    return target->format->holds != HOLDS_ONE_PAGE || target->sides.count == 1 ||
           error_option(error, "pages",
                        "%s holds one page, and this has %u; choose one with --pages, or use PDF",
                        target->format->name, target->sides.count);
}
