/* Tells the pupils from the other people whom a school's export lists. */
#ifndef INPUT_ROSTER_PEOPLE_H
#define INPUT_ROSTER_PEOPLE_H

#include "input/roster_columns.h"

/* What shows that a row is no present pupil's, such as "teacher" or "withdrawn"; else NULL. */
const char *row_not_pupil(Spreadsheet *sheet, const Columns *columns, const Row *row,
                          const char *name);

/* A role that is neither a pupil's nor an adult's as far as we know; else NULL. */
const char *row_unknown_role(const Spreadsheet *sheet, const Columns *columns, const Row *row);

#endif
