/* What shows where a maze starts and finishes. A marker never covers a wall or a corridor. */
#ifndef PAGE_MARKERS_H
#define PAGE_MARKERS_H

#include "maze/maze.h"
#include "page/fit.h"

void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
