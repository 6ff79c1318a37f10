/* A route as one smooth line that touches no wall. */
#ifndef FIGURE_TRAIL_H
#define FIGURE_TRAIL_H

#include "figure/fit.h"
#include "maze/route.h"

/* Any route of neighbouring cells will do. It runs out through a door where it ends at one. */
void trail_draw(Page *page, const Maze *maze, const Route *route, const Fit *fit, Pen pen);

#endif
