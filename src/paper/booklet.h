/* Two pages a side, in the order for printing on both sides, folding once and stapling. */
#ifndef PAPER_BOOKLET_H
#define PAPER_BOOKLET_H

#include "document/document.h"

/* Sets the part's `booklet`. Each pupil of a class gets a booklet of their own. */
void booklet_plan(Document *document, Part *part);

/* The sheet of paper that two pages share. */
Point booklet_sheet(const PaperSettings *paper);

/* Puts a page on the left (0) or the right (1) of its sheet. */
Transform booklet_place(const PaperSettings *paper, unsigned half);

#endif
