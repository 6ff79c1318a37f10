/* Lays puzzles out on sheets, with their answers after them or in a key. */
#ifndef DOCUMENT_SHEETS_H
#define DOCUMENT_SHEETS_H

#include "document/document.h"

/* The frame that each puzzle gets, when they are shaped like `extent`. */
Box sheets_puzzle_frame(const Document *document, Point extent);

/* Makes the parts and leaves for all the document's puzzles. In a class set, each `per_pupil`
 * puzzles in a row start a fresh sheet, and a file when the name splits; otherwise it is 0.
 * `extent` is the one that the frame was asked for with. */
bool sheets_lay_out(Document *document, uint32_t per_pupil, Point extent, Error *error);

#endif
