#include "page/path.h"

#include <glib.h>

/* Follows a path with a pen. */
typedef struct {
    Pen pen;
    double reach; /* half the pen's width */
    Point least, most;
    Point start, at;
    Point first_heading, heading; /* zero until the subpath has a length */
} Tracer;

static void include(Tracer *tracer, Point point, double reach)
{
    tracer->least.x = MIN(tracer->least.x, point.x - reach);
    tracer->least.y = MIN(tracer->least.y, point.y - reach);
    tracer->most.x = MAX(tracer->most.x, point.x + reach);
    tracer->most.y = MAX(tracer->most.y, point.y + reach);
}

static void include_both_edges(Tracer *tracer, Point point, Point heading)
{
    include(tracer, point_along(point, point_right(heading), tracer->reach), 0);
    include(tracer, point_along(point, point_right(heading), -tracer->reach), 0);
}

static void include_corner(Tracer *tracer, Point leaving)
{
    const double ratio = 2 / point_length(point_add(tracer->heading, leaving));
    const Point outward = point_unit(point_subtract(tracer->heading, leaving));
    if (!tracer->pen.sharp)
        include(tracer, tracer->at, tracer->reach);
    else if (ratio <= MITRE_LIMIT)
        include(tracer, point_along(tracer->at, outward, tracer->reach * ratio), 0);
}

/* Goes to `to`, setting out toward `first` and arriving from `last`. */
static void advance(Tracer *tracer, Point first, Point last, Point to)
{
    if (!tracer->pen.sharp && !tracer->pen.butt) {
        include(tracer, tracer->at, tracer->reach);
        include(tracer, to, tracer->reach);
    } else if (point_distance(tracer->at, first) > 0) {
        const Point leaving = point_unit(point_subtract(first, tracer->at));
        if (point_length(tracer->heading) > 0)
            include_corner(tracer, leaving);
        else
            tracer->first_heading = leaving;
        tracer->heading = point_unit(point_subtract(to, last));
        include_both_edges(tracer, tracer->at, leaving);
        include_both_edges(tracer, to, tracer->heading);
    }
    tracer->at = to;
}

static void include_square_end(Tracer *tracer, Point end, Point outward)
{
    include_both_edges(tracer, point_along(end, outward, tracer->reach), outward);
}

static void end_subpath(Tracer *tracer, bool closed)
{
    if (closed)
        advance(tracer, tracer->start, tracer->at, tracer->start);
    if (point_length(tracer->heading) == 0)
        return;
    if (closed) {
        include_corner(tracer, tracer->first_heading);
    } else if (!tracer->pen.butt) {
        include_square_end(tracer, tracer->start, point_scale(tracer->first_heading, -1));
        include_square_end(tracer, tracer->at, tracer->heading);
    }
    tracer->heading = (Point){0};
}

static Point curve_point(const Point curve[4], double t)
{
    const Point middle = point_between(curve[1], curve[2], t);
    return point_between(point_between(point_between(curve[0], curve[1], t), middle, t),
                         point_between(middle, point_between(curve[2], curve[3], t), t), t);
}

/* Includes the places where the curve turns back along `axis`: the roots of its derivative. */
static void include_turns(Tracer *tracer, const Point curve[4], Point axis)
{
    double slopes[3];
    for (int i = 0; i < 3; i++)
        slopes[i] = point_dot(point_subtract(curve[i + 1], curve[i]), axis);
    const double a = slopes[0] - 2 * slopes[1] + slopes[2], b = slopes[1] - slopes[0];
    const double discriminant = b * b - a * slopes[0];
    if (discriminant < 0)
        return;
    const double q = -(b + copysign(sqrt(discriminant), b));
    const double roots[] = {a != 0 ? q / a : 0, q != 0 ? slopes[0] / q : 0};
    for (size_t i = 0; i < G_N_ELEMENTS(roots); i++)
        if (roots[i] > 0 && roots[i] < 1)
            include_both_edges(tracer, curve_point(curve, roots[i]), point_right(axis));
}

static Point step_point(const Step *step, Transform transform)
{
    return transform_point(transform, (Point){step->x, step->y});
}

static void trace_curve(Tracer *tracer, const Step steps[3], Transform transform)
{
    const Point curve[] = {tracer->at, step_point(steps, transform),
                           step_point(steps + 1, transform), step_point(steps + 2, transform)};
    include_turns(tracer, curve, (Point){1, 0});
    include_turns(tracer, curve, (Point){0, 1});

    /* A control point that lies on its end gives no heading; the other one does. */
    advance(tracer, curve[point_distance(curve[0], curve[1]) > 0 ? 1 : 2],
            curve[point_distance(curve[2], curve[3]) > 0 ? 2 : 1], curve[3]);
}

Box path_bounds(Path path, Pen pen, Transform transform)
{
    Tracer tracer = {.pen = pen,
                     .reach = pen.width * transform_factor(transform) / 2,
                     .least = {INFINITY, INFINITY},
                     .most = {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < path.count; i++) {
        const Step *step = &path.steps[i];
        const Point to = step_point(step, transform);
        if (step->kind == STEP_LINE) {
            advance(&tracer, to, tracer.at, to);
        } else if (step->kind == STEP_CURVE) {
            trace_curve(&tracer, step, transform);
            i += 2;
        } else {
            end_subpath(&tracer, step->kind == STEP_CLOSE);
            if (step->kind == STEP_MOVE)
                tracer.start = tracer.at = to;
        }
    }
    end_subpath(&tracer, false);
    const Point size = point_subtract(tracer.most, tracer.least);
    return size.x < 0 ? (Box){0} : (Box){tracer.least.x, tracer.least.y, size.x, size.y};
}

void steps_transform(Step *steps, size_t count, Transform transform)
{
    for (size_t i = 0; i < count; i++) {
        const Point to = step_point(&steps[i], transform);
        steps[i] = (Step){(float)to.x, (float)to.y, steps[i].kind};
    }
}
