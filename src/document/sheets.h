/* Lays puzzles out on sheets, with their answers after them or in a key. */
#ifndef DOCUMENT_SHEETS_H
#define DOCUMENT_SHEETS_H

#include "document/chooser.h"

/* --count, or else enough to fill a page. */
uint32_t sheets_count(const Options *options);

/* In these, a class set has `per_pupil` puzzles in a row for each pupil, who gets fresh sheets,
 * and a file when the name splits; otherwise it is 0. `extent` is that of a typical maze. */

/* Call it before choosing mazes: a printer's margins depend on the count of pages. */
bool sheets_prepare(Document *document, uint32_t puzzle_count, uint32_t per_pupil, Error *error);

/* For the frame that each puzzle gets. */
Chooser sheets_chooser(Document *document, Point extent);

/* Makes the parts and leaves for all the document's puzzles. */
void sheets_lay_out(Document *document, uint32_t per_pupil, Point extent);

#endif
