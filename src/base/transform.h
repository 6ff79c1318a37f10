/* Moving, turning, scaling and mirroring the plane. */
#ifndef BASE_TRANSFORM_H
#define BASE_TRANSFORM_H

#include "base/geometry.h"

/* Where a step across, a step down and the origin end up. */
typedef struct {
    Point across, down, origin;
} Transform;

#define TRANSFORM_NONE ((Transform){{1, 0}, {0, 1}, {0, 0}})

static inline Point transform_point(Transform transform, Point point)
{
    return point_along(point_along(transform.origin, transform.across, point.x), transform.down,
                       point.y);
}

/* The least upright box that holds the transformed one. */
Box transform_box(Transform transform, Box box);

/* How many times longer it makes a length. */
double transform_factor(Transform transform);

Transform transform_move(Point by);
Transform transform_turn(Point centre, double angle);
Transform transform_scale(Point centre, double factor);

/* Swaps left and right, about the upright line at `x`. */
Transform transform_mirror(double x);

/* Takes one box to the other, and stretches if their shapes differ. */
Transform transform_between(Box from, Box to);

Transform transform_then(Transform first, Transform second);
Transform transform_invert(Transform transform);

#endif
