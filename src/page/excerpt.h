/* Puts a part of one page on another. */
#ifndef PAGE_EXCERPT_H
#define PAGE_EXCERPT_H

#include "page/page.h"

/* Adds what `from` shows inside `window`, transformed and clipped to it. What lies outside is left
 * out, so that a tile of a poster is no larger than its share. So are links and bookmarks. */
void page_add_excerpt(Page *page, const Page *from, Box window, Transform transform);

#endif
