/* Tells a roster's header from the titles above it and the pupils below. */
#ifndef INPUT_ROSTER_HEADER_H
#define INPUT_ROSTER_HEADER_H

#include "input/spreadsheet.h"

/* How many rows with text are searched for a header, or sampled below one. */
enum { HEADER_REACH = 30 };

typedef struct {
    size_t row;
    size_t known; /* how many of its cells are known headings; 0 if there is no header */
    bool names;   /* one of them is over names */
} Header;

/* `name_column` is the user's choice, or "". */
Header header_at(const Spreadsheet *sheet, size_t index, const char *name_column);

/* The likeliest header near the top. */
Header header_find(const Spreadsheet *sheet, const char *name_column);

/* Whether a row is plainly a title, even with no header below it. */
bool row_is_title(const Spreadsheet *sheet, size_t index);

#endif
