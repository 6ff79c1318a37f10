/* Plans a workbook from its file and its options. */
#ifndef BOOK_PLANNER_H
#define BOOK_PLANNER_H

#include "book/manuscript.h"

bool plan_book(Document *document, const Manuscript *manuscript, Error *error);

#endif
