/* The roads of a fine square maze, which run straight from the middle of one cell to the next.
 *
 * Their centre lines are stroked wide in ink and then narrower in the floor's colour. That takes a
 * quarter of the numbers that curved edges do, but hides whatever is under the roads.
 */
#ifndef FIGURE_TUBES_H
#define FIGURE_TUBES_H

#include "figure/fit.h"
#include "figure/geometry.h"

void tubes_paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look);

#endif
