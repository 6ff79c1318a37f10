/* How much room there is between a geometry's walls. */
#ifndef FIGURE_CLEARANCE_H
#define FIGURE_CLEARANCE_H

#include "figure/geometry.h"

enum { MOST_POINTS_A_SIDE = 24 };

/* A cell's sides as a polygon, whose first point comes again at its end. The ways out of the cell
 * divide the standing sides into banks; a bank may be a lone post. */
typedef struct {
    Point points[MAX_SIDES * MOST_POINTS_A_SIDE];
    uint8_t banks[MAX_SIDES * MOST_POINTS_A_SIDE]; /* of each point, or NO_BANK within a way */
    unsigned count;
} Enclosure;

void enclosure_of(Enclosure *enclosure, const Geometry *geometry, uint32_t cell);

/* From a point to the nearest bank. */
double enclosure_clearance(const Enclosure *enclosure, Point point);

/* From a point to the nearest side, standing or not; negative outside the cell. */
double enclosure_depth(const Enclosure *enclosure, Point point);

/* The largest disc in a cell, or nearly. */
Disc clearance_room(const Geometry *geometry, uint32_t cell);

/* The least distance between two banks of a cell, or 0 if its sides cross; and that of any cell. */
double clearance_in_cell(const Geometry *geometry, uint32_t cell);
double clearance_narrowest(const Geometry *geometry);

#endif
