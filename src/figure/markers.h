/* What shows where a maze starts and finishes. A marker never covers a wall or a corridor. */
#ifndef FIGURE_MARKERS_H
#define FIGURE_MARKERS_H

#include "figure/fit.h"
#include "maze/maze.h"

void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
