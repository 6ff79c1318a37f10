#include "grid/sketch_threads.h"

#include <stdlib.h>

enum { FAR = 1 << 20, REACH = 2 /* from a piece's side to a thread that passes it */ };

static int64_t edge_of(SpotBounds piece, Hand side)
{
    return side == TO_LEFT ? piece.low.x : piece.high.x;
}

/* The paper between a side of a piece's bounds and its ink, in one row. */
static int64_t indent(const Sketch *sketch, SpotBounds piece, Hand side, int64_t y)
{
    for (int64_t in = 0; y >= piece.low.y && y <= piece.high.y && in <= piece.high.x - piece.low.x;
         in++)
        if (*sketch_at(sketch, (Spot){edge_of(piece, side) - side * in, y}) == SKETCH_INK)
            return in;
    return FAR;
}

static Spot outermost(const Sketch *sketch, SpotBounds piece, Hand side, int64_t y)
{
    return (Spot){edge_of(piece, side) - side * indent(sketch, piece, side, y), y};
}

/* Short, and then low down, where it least looks like part of a letter. */
void thread_across(Sketch *sketch, SpotBounds left, SpotBounds right)
{
    int64_t least = FAR, row = 0;
    for (int64_t y = left.low.y; y <= left.high.y; y++) {
        const int64_t gap = indent(sketch, left, TO_RIGHT, y) + indent(sketch, right, TO_LEFT, y);
        const int64_t cost = 8 * gap + left.high.y - y;
        if (cost < least) {
            least = cost;
            row = y;
        }
    }
    sketch_line(sketch, outermost(sketch, left, TO_RIGHT, row),
                outermost(sketch, right, TO_LEFT, row), SKETCH_THREAD);
}

/* Leads out of a piece where it stands out furthest, nearest to a row. Returns the loose end. */
static Spot lead_out(Sketch *sketch, SpotBounds piece, Hand side, int64_t near)
{
    int64_t least = FAR, row = 0;
    for (int64_t y = piece.low.y; y <= piece.high.y; y++) {
        const int64_t cost = 64 * indent(sketch, piece, side, y) + llabs(y - near);
        if (cost < least) {
            least = cost;
            row = y;
        }
    }
    const Spot end = {edge_of(piece, side) + side * (int64_t)REACH, row};
    sketch_line(sketch, outermost(sketch, piece, side, row), end, SKETCH_THREAD);
    return end;
}

void thread_down(Sketch *sketch, SpotBounds upper, SpotBounds lower, Hand side)
{
    const Spot from = lead_out(sketch, upper, side, upper.high.y);
    const Spot to = lead_out(sketch, lower, side, lower.low.y);
    const int64_t between = (upper.high.y + lower.low.y) / 2;
    sketch_line(sketch, from, (Spot){from.x, between}, SKETCH_THREAD);
    sketch_line(sketch, (Spot){from.x, between}, (Spot){to.x, between}, SKETCH_THREAD);
    sketch_line(sketch, (Spot){to.x, between}, to, SKETCH_THREAD);
}

/* Straight up or down to the row `clear`, and on to the rim by short steps. Returns the last cell.
 */
static uint32_t wander(Sketch *sketch, Spot at, int64_t clear, int64_t rim, Random *random)
{
    const int64_t way = rim < at.y ? -1 : 1;
    for (Spot to = {at.x, clear};; to.y += way * (2 + random_coin(random))) {
        to.y = integer_clamp(to.y, 0, sketch->height - 1);
        sketch_line(sketch, at, to, SKETCH_THREAD);
        if (to.y == rim)
            return (uint32_t)(to.y * sketch->width + to.x);
        at = to;
        to.x = integer_clamp(to.x + random_below(random, 5) - 2, 0, sketch->width - 1);
        sketch_line(sketch, at, to, SKETCH_THREAD);
        at = to;
    }
}

void thread_in(Sketch *sketch, SpotBounds first, Random *random)
{
    const Spot end = lead_out(sketch, first, TO_LEFT, first.low.y);
    sketch->start = wander(sketch, end, first.low.y - REACH, 0, random);
}

/* From halfway up, since a tail at its foot would make an O a Q. */
void thread_out(Sketch *sketch, SpotBounds last, Hand side, Random *random)
{
    const Spot end = lead_out(sketch, last, side, (last.low.y + last.high.y) / 2);
    sketch->goal = wander(sketch, end, last.high.y + REACH, sketch->height - 1, random);
}
