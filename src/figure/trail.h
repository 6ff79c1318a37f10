/* A route as one smooth line that touches no wall. */
#ifndef FIGURE_TRAIL_H
#define FIGURE_TRAIL_H

#include "figure/fit.h"
#include "figure/geometry.h"
#include "maze/route.h"

/* Any route of neighbouring cells will do. It runs out through a door where it ends at one. Under
 * a bridge a solid line goes on more thinly, and a broken one is hidden. */
void trail_paint(Page *page, const Geometry *geometry, const Route *route, const Fit *fit, Pen pen);

/* The same between the grid's plain walls. */
void trail_draw(Page *page, const Maze *maze, const Route *route, const Fit *fit, Pen pen);

#endif
