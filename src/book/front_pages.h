/* The pages round the mazes. Each function is a LeafDrawer. */
#ifndef BOOK_FRONT_PAGES_H
#define BOOK_FRONT_PAGES_H

#include "book/book.h"

bool title_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                     Error *error);
bool copyright_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                         Error *error);

/* The leaf's detail is the chapter. */
bool chapter_page_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                       Error *error);

#endif
