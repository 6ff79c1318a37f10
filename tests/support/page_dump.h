/* A page description as text: a line for each item, from back to front. */
#ifndef SUPPORT_PAGE_DUMP_H
#define SUPPORT_PAGE_DUMP_H

#include "page/page.h"

void page_dump(const Page *page, GString *out);

/* Whether two lines of a dump say the same. A number with decimals may differ by 5 in the last of
 * them, which is half a point for a position: fonts differ a little from one system to the next. */
bool page_dump_lines_agree(const char *one, const char *other);

#endif
