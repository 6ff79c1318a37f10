#include "job/target.h"

bool target_select_leaves(const FileSettings *files, const Part *part, Span *leaves, Error *error)
{
    const Range pages = files->pages;
    *leaves = part->leaves;
    if (pages.from == 0)
        return true;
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
