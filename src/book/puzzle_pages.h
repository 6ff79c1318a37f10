/* The pages of mazes to solve. */
#ifndef BOOK_PUZZLE_PAGES_H
#define BOOK_PUZZLE_PAGES_H

#include "book/book.h"

/* The frame that each of the chapter's mazes gets. */
Box puzzle_frame(const Document *document, const Chapter *chapter);

/* A LeafDrawer. The leaf's detail is the chapter. */
bool puzzles_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                  Error *error);

#endif
