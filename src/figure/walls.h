/* A maze as walls, in as few and as long strokes as they allow. */
#ifndef FIGURE_WALLS_H
#define FIGURE_WALLS_H

#include "figure/fit.h"
#include "figure/geometry.h"

/* What lies under the walls: the look's floor, if it has one, and a shade in unused cells. */
void walls_paint_ground(Page *page, const Geometry *geometry, const Fit *fit, const Look *look);
void walls_paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look);

/* The grid's plain walls alone, whatever the look's drawing and outline. */
void walls_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
