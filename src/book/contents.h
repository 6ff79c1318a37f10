/* The table of contents. */
#ifndef BOOK_CONTENTS_H
#define BOOK_CONTENTS_H

#include "book/book.h"

/* Known before the mazes are chosen. */
unsigned contents_count_pages(const Book *book);

/* Fills the book's entries, once its mazes have their pages. A book with no chapters lists where
 * each level begins. */
void contents_list(const Document *document, Book *book);

/* A LeafDrawer, whose detail is the book. */
bool contents_draw(const Document *document, const Leaf *leaf, GridCache *grids, Page *page,
                   Error *error);

/* The lowest and the highest level that the chapter prints. */
Range chapter_levels(const Document *document, const Chapter *chapter);

/* As in "Mazes 1–20 · Levels 1–3". Free with g_free(). */
char *chapter_summary(const Document *document, const Chapter *chapter);

#endif
