/* Puts a document's one chapter on sheets, with the answers after them or in a key. */
#ifndef SHEET_SHEETS_H
#define SHEET_SHEETS_H

#include "layout/maze_page.h"
#include "layout/maze_trials.h"

extern const PageKind sheet_answers;

/* A class set has `per_pupil` puzzles in a row for each pupil, who gets fresh sheets, and a file
 * when the name splits; otherwise it is 0. */
void sheets_add_pages(Document *document, const PageKind *answers, uint32_t per_pupil);

/* Gives the chooser the frames of those pages. */
void sheets_measure(Chooser *chooser, const PageKind *answers);

#endif
