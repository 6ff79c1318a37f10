/* Smooth lines, given by the places that they pass and the way that they run there. */
#ifndef FIGURE_KNOTS_H
#define FIGURE_KNOTS_H

#include <stdint.h>

#include "base/geometry.h"

typedef struct {
    Point centre;
    double radius;
} Disc;

typedef struct {
    Point at;
    Point way; /* one unit long */
} Knot;

static inline Knot knot_reverse(Knot knot)
{
    return (Knot){knot.at, point_scale(knot.way, -1)};
}

/* Moved to its right, or for a negative distance to its left. */
static inline Knot knot_aside(Knot knot, double distance)
{
    return (Knot){point_along(knot.at, point_right(knot.way), distance), knot.way};
}

static inline Knot knot_ahead(Knot knot, double distance)
{
    return (Knot){point_along(knot.at, knot.way, distance), knot.way};
}

/* Where the circular arc that leaves `from` for `to` arrives. */
Knot knot_arc_to(Knot from, Point to);

/* Where the straight lines through two knots cross. */
static inline Point knots_meeting(Knot a, Knot b)
{
    return knot_ahead(a, point_cross(point_subtract(b.at, a.at), b.way) / point_cross(a.way, b.way))
        .at;
}

/* The control points of the cubic that joins two knots. It is a circular arc if one fits them. */
void knots_controls(Knot from, Knot to, Point controls[2]);

/* A share of the way along that cubic. */
Knot knots_between(Knot from, Knot to, double share);

/* Sets the ways of a line from its places. A place that comes twice in a row is a corner. */
void knots_aim(Knot *knots, uint32_t count);

/* A line of two knots or more. With only two, it may hold them itself. */
typedef struct {
    const Knot *knots; /* or NULL for `ends` */
    uint32_t count;
    bool backward;
    Knot ends[2];
} Curve;

static inline Knot curve_knot(const Curve *curve, uint32_t index)
{
    const Knot *knots = curve->knots ? curve->knots : curve->ends;
    return curve->backward ? knot_reverse(knots[curve->count - 1 - index]) : knots[index];
}

static inline Knot curve_end(const Curve *curve)
{
    return curve_knot(curve, curve->count - 1);
}

/* Lengths are measured from knot to knot in straight lines. */
double curve_length(const Curve *curve);

/* The knot at a distance along the curve. `next`, if not NULL, gets the index of the one after. */
Knot curve_at(const Curve *curve, double distance, uint32_t *next);
Knot curve_middle(const Curve *curve);

/* Points along the curve, with both its ends: at least 2, and at most `most`. Returns how many. */
unsigned curve_flatten(const Curve *curve, Point *points, unsigned most);

/* The share of the way along a straight segment at which it is nearest to a point. */
static inline double segment_nearest(Point from, Point to, Point point)
{
    const Point along = point_subtract(to, from);
    const double reach = point_dot(point_subtract(point, from), along);
    const double whole = point_dot(along, along);
    return reach <= 0 ? 0 : reach >= whole ? 1 : reach / whole;
}

/* Whether it crosses the ray to the right of a point. Round the point, an odd number do. */
static inline bool segment_passes_right(Point from, Point to, Point point)
{
    return (from.y > point.y) != (to.y > point.y) &&
           from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y) > point.x;
}

#endif
