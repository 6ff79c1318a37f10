/* Tells a roster's header from the titles above it and the pupils below. */
#ifndef INPUT_ROSTER_HEADER_H
#define INPUT_ROSTER_HEADER_H

#include "input/roster_options.h"
#include "input/spreadsheet.h"

typedef struct {
    size_t row;
    size_t known; /* how many of its cells are known headings; 0 if there is no header */
    bool names;   /* one of them is over names */
} Header;

Header header_at(const Spreadsheet *sheet, size_t index, const RosterOptions *options);

/* The likeliest header near the top. */
Header header_find(const Spreadsheet *sheet, const RosterOptions *options);

/* By an empty line below it. */
bool row_is_set_apart(const Spreadsheet *sheet, size_t index);

/* The same by one above it. */
bool row_follows_gap(const Spreadsheet *sheet, size_t index);

/* Whether a row is plainly a title, even with no header below it. */
bool row_is_title(const Spreadsheet *sheet, size_t index);

/* Whether it is a line such as "3. Activities" over another table of a report. */
bool row_begins_section(const Spreadsheet *sheet, size_t index, const RosterOptions *options);

#endif
