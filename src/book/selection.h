/* Chooses a book's mazes: all different, and in a chapter with a level range never easier than
 * the one before. */
#ifndef BOOK_SELECTION_H
#define BOOK_SELECTION_H

#include "document/document.h"

/* Gives every puzzle of the document its maze. */
bool selection_make(Document *document, Error *error);

#endif
