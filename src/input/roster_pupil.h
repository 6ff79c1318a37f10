/* One row of a roster as a pupil. */
#ifndef INPUT_ROSTER_PUPIL_H
#define INPUT_ROSTER_PUPIL_H

#include "input/roster.h"
#include "input/roster_columns.h"

/* Each kind of odd cell is warned of only this often. */
typedef struct {
    size_t errors, dates, overflows, roles;
} Doubts;

/* `record` is the row's name on record, and `name` what is fit to print of it. */
bool pupil_read(Spreadsheet *sheet, const Columns *columns, const Row *row, const char *record,
                const char *name, Doubts *doubts, Pupil *pupil, Error *error);

#endif
