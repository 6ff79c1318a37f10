/* The space round a maze, for the files that place its markers. */
#ifndef FIGURE_MARKING_H
#define FIGURE_MARKING_H

#include "figure/markers.h"

#define SMALLEST_LABELLED 14.0 /* a marker, in points */

typedef struct {
    const Geometry *geometry;
    const Fit *fit;
    const Look *look;
    TextMeasurer *measurer;
} Marking;

/* The mouth of a door, or of the road that leaves it. */
Knot marking_mouth(const Geometry *geometry, const Fit *fit, uint32_t door);

/* A square outside a mouth, `farther` of its own size beyond the nearest that it may be. */
Box marking_box_before(Knot mouth, double size, double farther);

/* The box, moved as little as brings it into the frame. */
Box marking_keep_within(Box box, Box frame);

/* Whether a box is in the frame, and off the maze and the markers placed so far. */
bool marking_is_free(const Marking *marking, const Marker markers[2], Box box);

#endif
