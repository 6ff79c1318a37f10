/* Looks at all of a roster's names before any is taken. What is odd in one list is the rule in
 * another: a list of "Group 1" to "Group 6" means just what it says. */
#ifndef INPUT_ROSTER_SURVEY_H
#define INPUT_ROSTER_SURVEY_H

#include "input/roster_columns.h"

typedef struct {
    bool has_remarks;     /* among the pupils, to be left out */
    bool has_group_names; /* likewise, one of them at the top or after a gap */
    bool has_marks;       /* most names have a list's number or bullet, which is no part of them */
    bool has_numbers;     /* most have an id or a mark beside them, which is not printed */
} Survey;

/* Any text file is a list of lines, so this also refuses sentences, drawings and scores. */
bool survey_names(Spreadsheet *sheet, const Columns *columns, const RosterOptions *options,
                  Survey *survey, Error *error);

/* Whether a name is rather a total or a heading. */
bool names_nobody(const Columns *columns, const char *name);

#endif
