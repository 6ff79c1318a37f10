/* The middles of a maze's passages, which an answer follows and a road is built on.
 *
 * A lane crosses each open wall at a gate, and goes from gate to gate within a cell. All lanes
 * through a gate run the same way there, so they fork smoothly.
 */
#ifndef FIGURE_LANES_H
#define FIGURE_LANES_H

#include "figure/clearance.h"

static inline Waypoint waypoint_reverse(Waypoint waypoint)
{
    return (Waypoint){knot_reverse(waypoint.knot), waypoint.clearance};
}

/* Whether a lane crosses a wall. None enters a dead end that the outline has left with no depth. */
bool lanes_cross(const Geometry *geometry, uint32_t wall);

/* The next way out of a cell after `wall`: clockwise for a turn of 1, and back for -1. */
uint32_t lanes_next_way(const Geometry *geometry, uint32_t cell, uint32_t wall, int turn);

/* Where a lane enters `cell` through one of its walls. */
Waypoint lanes_gate(const Geometry *geometry, uint32_t cell, uint32_t wall);

/* Halfway between two gates of a cell. True if the lane must be made to pass there, because the
 * one curve that joins the gates would come too near a wall. */
bool lanes_halfway(const Geometry *geometry, uint32_t cell, Waypoint in, Waypoint out,
                   Waypoint *halfway);

/* The same for the gates in two walls, by the roads that are laid if there are any. */
bool lanes_between(const Geometry *geometry, uint32_t cell, uint32_t in, uint32_t out,
                   Waypoint *halfway);

/* Where a lane that goes no farther stops: in the middle of the cell. */
Waypoint lanes_stop(const Geometry *geometry, uint32_t cell, Waypoint in);

/* Whether the lanes in a cell open into one round place: the goal at the centre of a disc. */
bool lanes_has_plaza(const Geometry *geometry, uint32_t cell);

/* The middle of the lanes in a cell. */
Point lanes_middle(const Geometry *geometry, uint32_t cell);

#endif
