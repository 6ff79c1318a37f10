#include "grid/sketch_threads.h"

#include <stdlib.h>

enum {
    FAR = 1 << 20,
    DROP = 2,
    BROAD = 4,
    REACH = 2 /* from a piece's side to a thread that passes it */
};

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

/* The cell of a piece's lowest row of ink that is furthest to one side. */
static Spot foot_of(const Sketch *sketch, SpotBounds piece, Hand side)
{
    int64_t y = piece.high.y;
    while (indent(sketch, piece, side, y) == FAR)
        y--;
    return outermost(sketch, piece, side, y);
}

/* Drops from a foot to below the line. Two stalks side by side, as under an I, let the route in and
 * out. Returns the loose end. */
static Spot drop(Sketch *sketch, SpotBounds piece, Hand side)
{
    const Spot foot = foot_of(sketch, piece, side), end = {foot.x, piece.high.y + DROP};
    sketch_line(sketch, foot, end, SKETCH_STALK);
    return end;
}

/* Whether a piece stands on its left side alone, as an F or a P does, with a broad one after it. */
static bool leans_over(const Sketch *sketch, SpotBounds left, SpotBounds right)
{
    return foot_of(sketch, left, TO_LEFT).x == left.low.x &&
           2 * foot_of(sketch, left, TO_RIGHT).x < left.low.x + left.high.x &&
           right.high.x - right.low.x >= BROAD;
}

/* Under the line, since a thread between them would make two letters read as a third. But there it
 * would make an F an E, so that one goes by the top. */
void thread_across(Sketch *sketch, SpotBounds left, SpotBounds right)
{
    for (int64_t y = left.low.y; leans_over(sketch, left, right) && y <= left.high.y; y++)
        if (indent(sketch, left, TO_RIGHT, y) + indent(sketch, right, TO_LEFT, y) <= REACH) {
            sketch_line(sketch, outermost(sketch, left, TO_RIGHT, y),
                        outermost(sketch, right, TO_LEFT, y), SKETCH_STALK);
            return;
        }
    sketch_line(sketch, drop(sketch, left, TO_RIGHT), drop(sketch, right, TO_LEFT), SKETCH_THREAD);
}

/* Leads out of a piece where it stands out, near to a row. Returns the loose end. */
static Spot lead_out(Sketch *sketch, SpotBounds piece, Hand side, int64_t near)
{
    int64_t least = FAR, row = 0;
    for (int64_t y = piece.low.y; y <= piece.high.y; y++) {
        const int64_t cost = 3 * indent(sketch, piece, side, y) + llabs(y - near);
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
    const Spot from = drop(sketch, upper, side), to = lead_out(sketch, lower, side, lower.low.y);
    const int64_t between = lower.low.y - REACH;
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

/* It runs on under the line at first, since a tail straight down would make an O a Q. */
void thread_out(Sketch *sketch, SpotBounds last, Hand side, Random *random)
{
    const Spot below = drop(sketch, last, side);
    const Spot end = {edge_of(last, side) + side * (int64_t)REACH, below.y};
    sketch_line(sketch, below, end, SKETCH_THREAD);
    sketch->goal = wander(sketch, end, end.y + REACH, sketch->height - 1, random);
}
