/* Chooses a book's mazes: all different, and in a chapter with a level range never easier than
 * the one before. */
#ifndef BOOK_SELECTION_H
#define BOOK_SELECTION_H

#include "book/book.h"

/* Adds the puzzles of every chapter to the document. */
bool selection_make(Document *document, const Book *book, Error *error);

#endif
