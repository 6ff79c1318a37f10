/* A page of puzzles or of answers, on a sheet, in a class set or in a book. */
#ifndef LAYOUT_MAZE_PAGE_H
#define LAYOUT_MAZE_PAGE_H

#include "document/chooser.h"
#include "layout/maze_frames.h"

/* Adds as many leaves as these puzzles need. */
void maze_pages_add(Document *document, const PageKind *kind, Span puzzles, bool blank_backs);

/* Gives the chooser the frames of these pages. Either kind may be NULL, but not both. */
void maze_pages_measure(Chooser *chooser, const PageKind *puzzles, const PageKind *answers);

/* Once the mazes are chosen: warns if an answer on such a page has labels too small for the
 * printer, which are left out. */
void maze_pages_warn_of_labels(const Document *document, const PageKind *answers);

#endif
