/* Which of a roster's columns hold what. */
#ifndef INPUT_ROSTER_COLUMNS_H
#define INPUT_ROSTER_COLUMNS_H

#include "input/roster_field.h"
#include "input/roster_words.h"

/* The columns of a name. Those of a part that the roster lacks are empty. */
typedef struct {
    Field first, particle, last, preferred, preferred_last;
    bool family_first; /* by the heading's language or order */
} NameParts;

typedef struct {
    const Row *header;         /* or NULL */
    size_t first_row;          /* the index of the first that may hold a pupil */
    Field fields[FIELD_COUNT]; /* the name's is the one on record, given name first */
    NameParts parts;           /* none where the user chose the name's columns */
    Field seed_group;
    Field headed[HEADING_COUNT];    /* by what their headings mean */
    Field roles, statuses, leaving; /* those that their cells bear out */
} Columns;

/* From the top of the sheet, which has at least one row. */
bool columns_find(const Spreadsheet *sheet, const RosterOptions *options, Columns *columns,
                  Error *error);

/* From the header in this row. */
bool columns_read(const Spreadsheet *sheet, size_t row, const RosterOptions *options,
                  Columns *columns, Error *error);

/* The rest are the steps of those two. `shown` is the header, or else a full row. */

/* For a sheet with no heading that we know. */
bool columns_guess(const Spreadsheet *sheet, const RosterOptions *options, Columns *columns,
                   Error *error);

/* Sets the fields that the user chose. */
bool columns_choose(const Spreadsheet *sheet, const Row *shown, const RosterOptions *options,
                    Columns *columns, Error *error);

/* Sets the name and its parts by the header. */
bool columns_find_names(const Spreadsheet *sheet, Columns *columns, Error *error);
bool columns_ask_for_names(const Spreadsheet *sheet, const Row *shown, Error *error);

/* Those whose cells, from a row on, could be names. */
Field columns_with_names(const Spreadsheet *sheet, size_t first_row, const Row *shown);

/* Sets `roles`, `statuses` and `leaving`. */
void columns_find_roles(const Spreadsheet *sheet, const Row *shown, Columns *columns);

#endif
