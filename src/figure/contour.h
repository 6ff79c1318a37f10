/* A silhouette's true outline: smooth where its picture is, and sharp at its corners. */
#ifndef FIGURE_CONTOUR_H
#define FIGURE_CONTOUR_H

#include "figure/loop.h"
#include "grid/grid.h"

/* The outline of the grid's mask, in the grid's units, as loops whose beads are about `spacing`
 * apart. NULL when out of memory. */
GPtrArray *contour_trace(const Grid *grid, double spacing);

#endif
