/* A maze's walls, in as few and as long strokes as they allow. */
#ifndef FIGURE_WALLS_H
#define FIGURE_WALLS_H

#include "figure/fit.h"
#include "maze/maze.h"

void walls_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
