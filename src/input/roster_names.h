/* A pupil's name, put together from a row. Every text lives as long as the spreadsheet. */
#ifndef INPUT_ROSTER_NAMES_H
#define INPUT_ROSTER_NAMES_H

#include "input/roster_columns.h"

typedef struct {
    const char *printed, *given;
} Names;

/* The name on record, with the given name first if it comes in parts. It seeds the pupil's mazes,
 * so it stays as it is whatever is printed. */
const char *name_on_record(Spreadsheet *sheet, const Columns *columns, const Row *row);

/* What the pupil is called, from the row and its name on record. */
Names names_read(Spreadsheet *sheet, const Columns *columns, const Row *row, const char *record);

#endif
