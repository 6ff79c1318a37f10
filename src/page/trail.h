/* A route as one smooth line that touches no wall. */
#ifndef PAGE_TRAIL_H
#define PAGE_TRAIL_H

#include "maze/route.h"
#include "page/fit.h"

/* Any route of neighbouring cells will do. It runs out through a door where it ends at one. */
void trail_draw(Page *page, const Maze *maze, const Route *route, const Fit *fit, Pen pen);

#endif
