/* What the modelled solvers make of a maze: its effort, and what makes it a good puzzle. */
#ifndef MAZE_GRADE_H
#define MAZE_GRADE_H

#include "maze/effort.h"

enum { SOLVER_COUNT = 3, ROUTE_PARTS = 3, DISTRICTS_ACROSS = 4 };

typedef struct {
    Effort effort;
    Effort route;               /* the part of it spent on the route itself */
    Effort astray[ROUTE_PARTS]; /* the part of it lost to wrong turns early, midway and late */
    Effort lost[SOLVER_COUNT];  /* to wrong turns by each solver, from the naive to the shrewd */
    uint32_t tempting_turns;    /* wrong turns too long to see through at a glance */
    uint32_t districts;         /* that the route passes, when the page is cut 4 by 4 */
} Grade;

/* False when stopped or out of memory. */
bool grade_measure(const Maze *maze, Grade *grade);

#endif
