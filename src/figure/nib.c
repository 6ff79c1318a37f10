#include "figure/nib.h"

static const double NEGLIGIBLE = 1e-4;

/* On the page, at a multiple of the fit's grain. */
static Point place(const Nib *nib, Point in_grid)
{
    const Point at = fit_point(nib->fit, in_grid);
    const double grain = nib->fit->grain;
    return grain > 0 ? (Point){grain * rint(at.x / grain), grain * rint(at.y / grain)} : at;
}

/* A handle goes with its knot, so the line stays smooth there. */
static Point place_handle(const Nib *nib, Point knot, Point handle)
{
    return point_along(place(nib, knot), point_subtract(handle, knot), nib->fit->scale);
}

void nib_lift(Nib *nib)
{
    if (nib->owes_line)
        page_line(nib->page, place(nib, nib->last.at));
    nib->owes_line = false;
}

static bool runs_along(Point way, Point chord)
{
    return fabs(point_cross(way, chord)) < NEGLIGIBLE * point_dot(way, chord);
}

void nib_to(Nib *nib, Knot to)
{
    const Point chord = point_subtract(to.at, nib->last.at);
    if (fabs(chord.x) + fabs(chord.y) < NEGLIGIBLE) {
        if (!runs_along(nib->last.way, to.way))
            nib_lift(nib);
    } else if (runs_along(nib->last.way, chord) && runs_along(to.way, chord)) {
        nib->owes_line = true;
    } else {
        Point controls[2];
        knots_controls(nib->last, to, controls);
        nib_lift(nib);
        page_curve(nib->page, place_handle(nib, nib->last.at, controls[0]),
                   place_handle(nib, to.at, controls[1]), place(nib, to.at));
    }
    nib->last = to;
}

void nib_move(Nib *nib, Knot to)
{
    nib_lift(nib);
    page_move(nib->page, place(nib, to.at));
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
