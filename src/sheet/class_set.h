/* The planner of a class set: named sheets for each pupil of a roster, and a key. */
#ifndef SHEET_CLASS_SET_H
#define SHEET_CLASS_SET_H

#include "document/planner.h"

extern const Planner planner_class;

#endif
