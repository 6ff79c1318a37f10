/* The table of contents. */
#ifndef BOOK_CONTENTS_H
#define BOOK_CONTENTS_H

#include "book/book.h"

/* Known before the mazes are chosen. */
unsigned contents_count_pages(const Document *document);

/* Fills the book's entries, once its mazes have their pages. A book with no chapters lists where
 * each level begins. */
void contents_list(const Document *document);

/* A LeafDrawer. */
bool contents_draw(Layout *layout, Error *error);

/* The lowest and the highest level that these puzzles print. */
Range contents_levels(const Document *document, Span puzzles);

/* As in "Mazes 1–20 · Levels 1–3". Free with g_free(). */
char *contents_summary(const Document *document, const Chapter *chapter);

#endif
