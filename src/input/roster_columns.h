/* Which of a roster's columns hold what. */
#ifndef INPUT_ROSTER_COLUMNS_H
#define INPUT_ROSTER_COLUMNS_H

#include "input/spreadsheet.h"

enum { MOST_JOINED_COLUMNS = 4 };

/* Columns whose cells are joined, in this order. */
typedef struct {
    uint32_t columns[MOST_JOINED_COLUMNS];
    size_t count;
} Field;

typedef struct {
    const Row *header; /* or NULL */
    size_t first_row;  /* the index of the first that may hold a pupil */
    Field name, level, group;
} Columns;

/* From the top of the sheet, which has at least one row. `name_column` is the user's choice, or
 * "". */
bool columns_find(const Spreadsheet *sheet, const char *name_column, Columns *columns,
                  Error *error);

/* From the header in this row. */
bool columns_read(const Spreadsheet *sheet, size_t row, const char *name_column, Columns *columns,
                  Error *error);

#endif
