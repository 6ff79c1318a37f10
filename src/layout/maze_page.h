/* A page of puzzles or of answers, on a sheet, in a class set or in a book. */
#ifndef LAYOUT_MAZE_PAGE_H
#define LAYOUT_MAZE_PAGE_H

#include "layout/maze_frames.h"

/* One such page, numbered as if it were the first. */
Leaf maze_page_plan(const Document *document, const PageKind *kind, Span puzzles);

/* Adds as many leaves as these puzzles need. */
void maze_pages_add(Document *document, const PageKind *kind, Span puzzles, bool blank_backs);

/* NULL for any other page. */
const PageKind *maze_page_kind(const Leaf *leaf);

#endif
