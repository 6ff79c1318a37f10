/* The pages round the mazes. Each function is a LeafDrawer. */
#ifndef BOOK_FRONT_PAGES_H
#define BOOK_FRONT_PAGES_H

#include "layout/layout.h"

bool title_page_draw(Layout *layout, Error *error);
bool copyright_page_draw(Layout *layout, Error *error);
bool back_cover_draw(Layout *layout, Error *error); /* of a booklet */
bool chapter_page_draw(Layout *layout, Error *error);

#endif
