#include "figure/knots.h"

#include <stddef.h>

static Point mirror(Point way, Point chord)
{
    const Point axis = point_unit(chord);
    return point_subtract(point_scale(axis, 2 * point_dot(way, axis)), way);
}

Knot knot_arc_to(Knot from, Point to)
{
    return (Knot){to, mirror(from.way, point_subtract(to, from.at))};
}

/* Each handle's length goes by the angle at the other end, which keeps a lopsided turn from
 * swinging wide. */
void knots_controls(Knot from, Knot to, Point controls[2])
{
    const Point chord = point_subtract(to.at, from.at);
    const double length = point_length(chord), reach = 2 * length * length / 3;
    const double leaving = point_dot(from.way, chord), arriving = point_dot(to.way, chord);
    controls[0] = from.at;
    controls[1] = to.at;
    if (length == 0)
        return;
    controls[0] = point_along(from.at, from.way, reach / (length + (arriving > 0 ? arriving : 0)));
    controls[1] = point_along(to.at, to.way, -reach / (length + (leaving > 0 ? leaving : 0)));
}

Knot knots_between(Knot from, Knot to, double share)
{
    Point controls[2];
    knots_controls(from, to, controls);
    const Point middle = point_between(controls[0], controls[1], share);
    const Point a = point_between(point_between(from.at, controls[0], share), middle, share);
    const Point b = point_between(middle, point_between(controls[1], to.at, share), share);
    const Point way = point_unit(point_subtract(b, a));
    return (Knot){point_between(a, b, share), way.x == 0 && way.y == 0 ? from.way : way};
}

/* Each way is that of the circle through three places in a row. */
static void aim_smoothly(Knot *knots, uint32_t count)
{
    const uint32_t last = count - 1;
    if (count <= 2) {
        knots[0].way = knots[last].way = point_unit(point_subtract(knots[last].at, knots[0].at));
        return;
    }
    for (uint32_t i = 1; i < last; i++) {
        const Point in = point_subtract(knots[i].at, knots[i - 1].at);
        const Point out = point_subtract(knots[i + 1].at, knots[i].at);
        knots[i].way =
            point_unit(point_along(point_scale(in, point_dot(out, out)), out, point_dot(in, in)));
    }
    knots[0] = knot_arc_to(knots[1], knots[0].at);
    knots[last] = knot_arc_to(knots[last - 1], knots[last].at);
}

void knots_aim(Knot *knots, uint32_t count)
{
    for (uint32_t first = 0, i = 1; i <= count; i++) {
        if (i == count || point_distance(knots[i - 1].at, knots[i].at) == 0) {
            aim_smoothly(knots + first, i - first);
            first = i;
        }
    }
}

double curve_length(const Curve *curve)
{
    double length = 0;
    for (uint32_t i = 1; i < curve->count; i++)
        length += point_distance(curve_knot(curve, i - 1).at, curve_knot(curve, i).at);
    return length;
}

Knot curve_at(const Curve *curve, double distance, uint32_t *next)
{
    for (uint32_t i = 1;; i++) {
        const Knot from = curve_knot(curve, i - 1), to = curve_knot(curve, i);
        const double span = point_distance(from.at, to.at);
        if (distance < span || i == curve->count - 1) {
            if (next)
                *next = i;
            return distance <= 0      ? from
                   : distance >= span ? to
                                      : knots_between(from, to, distance / span);
        }
        distance -= span;
    }
}

Knot curve_middle(const Curve *curve)
{
    if (curve->count == 2)
        return knots_between(curve_knot(curve, 0), curve_end(curve), 0.5);
    return curve_at(curve, curve_length(curve) / 2, NULL);
}

unsigned curve_flatten(const Curve *curve, Point *points, unsigned most)
{
    if (curve->count > 2) {
        const unsigned count = curve->count < most ? curve->count : most;
        for (unsigned i = 0; i < count; i++)
            points[i] = curve_knot(curve, (uint64_t)i * (curve->count - 1) / (count - 1)).at;
        return count;
    }
    const Knot from = curve_knot(curve, 0), to = curve_end(curve);
    const Point chord = point_subtract(to.at, from.at);
    const double bend = fabs(point_cross(chord, from.way)) + fabs(point_cross(chord, to.way));
    const unsigned wanted = bend < 0.02 ? 2 : bend < 0.4 ? 3 : 5;
    const unsigned count = wanted < most ? wanted : most;
    points[0] = from.at;
    for (unsigned i = 1; i + 1 < count; i++)
        points[i] = knots_between(from, to, (double)i / (count - 1)).at;
    points[count - 1] = to.at;
    return count;
}
