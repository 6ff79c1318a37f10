/* The pages of answers, at the back of a book or in its key. */
#ifndef BOOK_ANSWER_PAGES_H
#define BOOK_ANSWER_PAGES_H

#include "book/book.h"

/* Refuses, before anything is drawn, answers that would be too small to print. */
bool answers_check(const Document *document, const Book *book, Error *error);

/* A LeafDrawer. The leaf's detail is the book. */
bool answers_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                  Error *error);

/* The same in a key, which has no pages to link to. */
bool key_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
              Error *error);

#endif
