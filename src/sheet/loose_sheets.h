/* The planners of the commands that print loose sheets. */
#ifndef SHEET_LOOSE_SHEETS_H
#define SHEET_LOOSE_SHEETS_H

#include "document/planner.h"

/* The last is for reprint and answer. */
extern const Planner planner_series, planner_days, planner_codes;

#endif
