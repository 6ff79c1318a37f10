#include "figure/nib.h"

/* In cells. */
static const double NEGLIGIBLE = 1e-4;
static const double SLACK = 0.022; /* by which a line may miss a loose knot... */
static const double KINK = 0.22;   /* ...or by more, if that is this near to another */
static const double LONGEST_SPAN = 1.3;

static const double SHARPEST_SPAN = -0.75; /* the cosine of its turn */

static void finish_line(Nib *nib)
{
    if (nib->owes_line)
        page_line(nib->page, fit_point(nib->fit, nib->last.at));
    nib->owes_line = false;
}

static bool runs_along(Point way, Point chord)
{
    return fabs(point_cross(way, chord)) < NEGLIGIBLE * point_dot(way, chord);
}

static void add_span(Nib *nib, Knot to)
{
    const Point chord = point_subtract(to.at, nib->last.at);
    if (fabs(chord.x) + fabs(chord.y) < NEGLIGIBLE) {
        if (!runs_along(nib->last.way, to.way))
            finish_line(nib);
    } else if (runs_along(nib->last.way, chord) && runs_along(to.way, chord)) {
        nib->owes_line = true;
    } else {
        Point controls[2];
        knots_controls(nib->last, to, controls);
        finish_line(nib);
        page_curve(nib->page, fit_point(nib->fit, controls[0]), fit_point(nib->fit, controls[1]),
                   fit_point(nib->fit, to.at));
    }
    nib->last = to;
}

/* How much a spline between two knots must bend. */
static double strain(Knot from, Knot to)
{
    const Point chord = point_subtract(to.at, from.at);
    const double a = point_turn(chord, from.way), b = point_turn(chord, to.way);
    return (a * a + a * b + b * b) / (point_length(chord) + NEGLIGIBLE);
}

static bool is_needless(Knot from, Knot via, Knot to)
{
    if (point_dot(from.way, to.way) < SHARPEST_SPAN ||
        strain(from, to) > strain(from, via) + strain(via, to))
        return false;
    const double before = point_distance(from.at, via.at), after = point_distance(via.at, to.at);
    const Knot near = knots_between(from, to, before / (before + after + NEGLIGIBLE));
    const double moved = fabs(point_cross(near.way, point_subtract(via.at, near.at)));
    return moved < (fmin(before, after) < KINK ? 3 * SLACK : SLACK) &&
           before + after < LONGEST_SPAN;
}

static void settle(Nib *nib, const Knot *next)
{
    if (nib->has_loose && !(next && is_needless(nib->last, nib->loose, *next)))
        add_span(nib, nib->loose);
    nib->has_loose = false;
}

void nib_to(Nib *nib, Knot to)
{
    settle(nib, &to);
    add_span(nib, to);
}

void nib_near(Nib *nib, Knot to)
{
    settle(nib, &to);
    nib->loose = to;
    nib->has_loose = true;
}

void nib_lift(Nib *nib)
{
    settle(nib, NULL);
    finish_line(nib);
}

void nib_move(Nib *nib, Knot to)
{
    nib_lift(nib);
    page_move(nib->page, fit_point(nib->fit, to.at));
    nib->last = to;
}

void nib_follow(Nib *nib, const Curve *curve, double from, double left)
{
    uint32_t next = 1, beyond = curve->count - 1;
    if (from > 0)
        curve_at(curve, from, &next);
    const Knot end =
        left > 0 ? curve_at(curve, curve_length(curve) - left, &beyond) : curve_end(curve);
    for (; next < beyond; next++)
        nib_to(nib, curve_knot(curve, next));
    nib_to(nib, end);
}

void nib_relieve(Nib *nib, Pen pen)
{
    if (!page_path_is_long(nib->page))
        return;
    nib_lift(nib);
    page_stroke(nib->page, pen);
    nib_move(nib, nib->last);
}
