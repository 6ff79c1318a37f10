/* A maze's walls, in as few and as long strokes as they allow. */
#ifndef PAGE_WALLS_H
#define PAGE_WALLS_H

#include "maze/maze.h"
#include "page/fit.h"

void walls_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
