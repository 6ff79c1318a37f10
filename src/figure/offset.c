#include "figure/offset.h"

enum { SAMPLES_A_SPAN = 5, NEIGHBOURS = 14, LONGEST_CURVE = 16 }; /* the last two in samples */

/* Of the distance aside. */
static const double TOO_NEAR = 0.99, SLACK = 0.03, FILLET = 0.42;

static GArray *sample(const Knot *line, size_t count)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(Knot));
    for (size_t i = 0; i + 1 < count; i++) {
        for (int part = 0; part < SAMPLES_A_SPAN; part++) {
            const Knot knot = knots_between(line[i], line[i + 1], (double)part / SAMPLES_A_SPAN);
            g_array_append_val(samples, knot);
        }
    }
    return g_array_append_val(samples, line[count - 1]);
}

/* Whether a sample's offset is nearer to some other part of the line, or turns very tightly. */
static bool is_cramped(const Knot *samples, long count, long index, double aside)
{
    const Knot offset = knot_aside(samples[index], aside);
    for (long i = MAX(index - NEIGHBOURS, 0); i < MIN(index + NEIGHBOURS, count); i++) {
        const Point gap = point_subtract(samples[i].at, offset.at);
        if (point_dot(gap, gap) < TOO_NEAR * TOO_NEAR * aside * aside)
            return true;
    }
    const Knot before = knot_aside(samples[index - 1], aside);
    const Knot after = knot_aside(samples[index + 1], aside);
    const double turn = copysign(1, aside) * point_cross(before.way, after.way);
    return point_dot(point_subtract(after.at, before.at), offset.way) < FILLET * fabs(aside) * turn;
}

/* Whether one curve from the first knot to the last passes all those between. */
static bool one_curve_fits(const Knot *knots, size_t last, double slack)
{
    double whole = 0, gone = 0;
    for (size_t i = 0; i < last; i++)
        whole += point_distance(knots[i].at, knots[i + 1].at);
    for (size_t i = 1; i < last; i++) {
        gone += point_distance(knots[i - 1].at, knots[i].at);
        const Knot near = knots_between(knots[0], knots[last], gone / whole);
        if (!(fabs(point_cross(near.way, point_subtract(knots[i].at, near.at))) <= slack))
            return false;
    }
    return true;
}

void offset_follow(Nib *nib, const Knot *line, size_t count, double aside)
{
    g_autoptr(GArray) samples = sample(line, count);
    Knot *edge = g_new(Knot, samples->len);
    const Knot *middle = &g_array_index(samples, Knot, 0);
    size_t kept = 0;
    for (long i = 0; i < samples->len; i++)
        if (i == 0 || i + 1 == samples->len || !is_cramped(middle, samples->len, i, aside))
            edge[kept++] = knot_aside(middle[i], aside);

    nib_to(nib, edge[0]);
    for (size_t at = 0, step; at + 1 < kept; at += step) {
        step = MIN(LONGEST_CURVE, kept - 1 - at);
        while (step > 1 && !one_curve_fits(edge + at, step, SLACK * fabs(aside)))
            step = step * 2 / 3;
        nib_to(nib, edge[at + step]);
    }
    g_free(edge);
}
