/* The ink of markers that have been placed. */
#ifndef FIGURE_MARKER_PAINT_H
#define FIGURE_MARKER_PAINT_H

#include "figure/markers.h"

/* Built-in travellers face right, and are turned to face the way in. A user's picture is left
 * alone, as it may have words in it. */
bool markers_may_mirror(const Picture *picture);

/* The colour of a halo and of a bubble. */
Color markers_tint(const Look *look);

/* What goes under the walls, and then the rest. */
void markers_paint_ground(Page *page, const Marker markers[2], const Look *look);
void markers_paint(Page *page, const Marker markers[2], const Look *look);

/* Places and paints them for the grid's plain walls. */
void markers_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look);

#endif
