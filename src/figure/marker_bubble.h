/* Room for the bubble that shows a goal within the maze. */
#ifndef FIGURE_MARKER_BUBBLE_H
#define FIGURE_MARKER_BUBBLE_H

#include "figure/marking.h"

#define SMALLEST_IN_BUBBLE (2 * SMALLEST_LABELLED)

/* As large as there is room for. There is none unless it can be larger than the goal itself. */
Bubble marker_bubble_find(const Marking *marking, const Marker markers[2]);

#endif
