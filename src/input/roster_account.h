/* The account that a roster gives of how it was read. */
#ifndef INPUT_ROSTER_ACCOUNT_H
#define INPUT_ROSTER_ACCOUNT_H

#include "input/roster.h"
#include "input/roster_columns.h"

/* Fills `roster->columns`. */
void roster_list_columns(Roster *roster, const Columns *columns);

/* Warns of the rows that were left out. */
void roster_warn_of_rows(const Roster *roster);

/* Warns of what in the pupils' own cells looks wrong. */
void roster_warn_of_names(const Roster *roster);

/* Reports what was read, in one line. */
void roster_note(const Roster *roster);

#endif
