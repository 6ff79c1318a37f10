/* The pages of puzzles and of answers. */
#ifndef BOOK_MAZE_PAGES_H
#define BOOK_MAZE_PAGES_H

#include "book/book.h"

/* How many go on a page, by OPTION_PER_PAGE or OPTION_ANSWERS_PER_PAGE. */
unsigned mazes_per_page(const Options *options, OptionId id);

/* The frame that each of the chapter's mazes gets. */
Box puzzle_frame(const Document *document, const Chapter *chapter);

/* Refuses, before anything is drawn, answers that would be too small to print. */
bool answers_check(const Document *document, const Book *book, Error *error);

/* LeafDrawers. A puzzle page's detail is its chapter, and an answer page's the book. */
bool puzzles_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
                  Error *error);
bool answers_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
                  Error *error);

/* The same in a key, which has no pages to link to. */
bool key_draw(const Document *document, const Leaf *leaf, Workshop *workshop, Page *page,
              Error *error);

#endif
