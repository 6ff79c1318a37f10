/* A title such as "Owls", or a line at a report's foot, shows only by being unlike the other rows.
 * That is too little to drop a pupil for, so it is kept, with a warning. */
#ifndef INPUT_ROSTER_STRAYS_H
#define INPUT_ROSTER_STRAYS_H

#include "input/roster.h"
#include "input/roster_columns.h"

void roster_warn_of_strays(const Roster *roster, const Columns *columns);

#endif
