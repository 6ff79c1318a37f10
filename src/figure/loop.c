#include "figure/loop.h"

void loop_add(Loop *loop, Point at, bool is_corner)
{
    const Bead bead = {at, is_corner};
    g_array_append_val(loop, bead);
}

Point loop_at(const Loop *loop, double place)
{
    const long index = (long)floor(place);
    return point_between(loop_bead(loop, index)->at, loop_bead(loop, index + 1)->at,
                         place - (double)index);
}

Point loop_way(const Loop *loop, double place)
{
    return point_unit(point_subtract(loop_at(loop, place + 1), loop_at(loop, place - 1)));
}

void loop_soften(Loop *loop, long first, long last, double reach)
{
    for (long pass = lround(2 * reach * reach); pass > 0; pass--) {
        Point before = loop_bead(loop, first - 1)->at;
        for (long i = first; i <= last; i++) {
            Bead *bead = loop_bead(loop, i);
            const Point mean = point_between(before, loop_bead(loop, i + 1)->at, 0.5);
            before = bead->at;
            bead->at = point_between(bead->at, mean, bead->is_corner ? 0 : 0.5);
        }
    }
}

static double step_length(const Loop *loop, long from)
{
    return point_distance(loop_bead(loop, from)->at, loop_bead(loop, from + 1)->at);
}

/* Adds even beads for the stretch from `first` up to `last`. */
static void respace_stretch(Loop *even, const Loop *loop, long first, long last, double spacing)
{
    double length = 0;
    for (long i = first; i < last; i++)
        length += step_length(loop, i);
    const long count = MAX(lround(length / spacing), 1);
    double ahead = 0;
    for (long i = first, made = 0; made < count; made++, ahead += length / (double)count) {
        for (; ahead > step_length(loop, i); i++)
            ahead -= step_length(loop, i);
        loop_add(even, loop_at(loop, (double)i + ahead / fmax(step_length(loop, i), 1e-12)),
                 made == 0 && loop_bead(loop, first)->is_corner);
    }
}

Loop *loop_respace(const Loop *loop, double spacing)
{
    Loop *even = loop_create();
    long start = 0;
    while (start < loop->len && !loop_bead(loop, start)->is_corner)
        start++;
    for (long first = start, i = start + 1; i <= start + loop->len; i++) {
        if (i == start + loop->len || loop_bead(loop, i)->is_corner) {
            respace_stretch(even, loop, first, i, spacing);
            first = i;
        }
    }
    return even;
}
