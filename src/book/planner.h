/* Plans a workbook. */
#ifndef BOOK_PLANNER_H
#define BOOK_PLANNER_H

#include "document/planner.h"

extern const Planner planner_book;

#endif
