/* The pixels' edges are followed, the corners found, and the steps between corners smoothed away.
 * libpotrace does as much, but its licence would bind every program that links ours. */
#include "figure/contour.h"

#include <stdlib.h>

#include "grid/silhouette.h"

enum { FEWEST_BEADS = 8 };

/* A mask is examined in grains: its pixels, or these many to its longer side. */
enum { FEWEST_GRAINS = 64, MOST_GRAINS = 160 };

/* In grains. */
enum { NEAR = 2, FAR = 6, FARTHER = 10, LONE_CORNER = 4 };
static const double SOFTENING = 2;

static const double GENTLEST_CORNER = 0.68, SHARPEST_CORNER = 2.8; /* in radians */

static bool is_inked(const Mask *mask, long x, long y)
{
    return x >= 0 && y >= 0 && x < mask->width && y < mask->height &&
           mask->inside[y * mask->width + x];
}

/* The middles of the edges round a patch of ink, from the top of pixel x, y. `seen` marks tops. */
static Loop *follow_edges(const Mask *mask, long start_x, long start_y, bool *seen)
{
    Loop *loop = loop_create();
    long x = start_x, y = start_y, dx = 1, dy = 0;
    do {
        seen[y * mask->width + x] |= dx == 1;
        loop_add(loop, (Point){(double)(2 * x + 1 + dy) / 2, (double)(2 * y + 1 - dx) / 2}, false);
        const long ahead_x = dx, ahead_y = dy;
        if (!is_inked(mask, x + dx, y + dy)) {
            dx = -ahead_y, dy = ahead_x;
        } else if (is_inked(mask, x + dx + dy, y + dy - dx)) {
            x += dx + dy, y += dy - dx;
            dx = ahead_y, dy = -ahead_x;
        } else {
            x += dx, y += dy;
        }
    } while (x != start_x || y != start_y || dx != 1);
    return loop;
}

static Point leg(const Loop *loop, long from, long to)
{
    return point_subtract(loop_bead(loop, to)->at, loop_bead(loop, from)->at);
}

static double turn_at(const Loop *loop, long i)
{
    return point_turn(leg(loop, i - FAR, i - NEAR), leg(loop, i + NEAR, i + FAR));
}

/* A corner does all its turning at once, where a curve goes on turning farther out. */
static bool turns_abruptly(const Loop *loop, long i)
{
    const double turn = turn_at(loop, i);
    if (fabs(turn) < GENTLEST_CORNER || fabs(turn) > SHARPEST_CORNER)
        return false;
    const double more = point_turn(leg(loop, i - FARTHER, i - FAR), leg(loop, i - FAR, i - NEAR)) +
                        point_turn(leg(loop, i + NEAR, i + FAR), leg(loop, i + FAR, i + FARTHER));
    return more / turn < 0.5;
}

static double bend_at(const Loop *loop, long i)
{
    return fabs(point_turn(leg(loop, i - LONE_CORNER, i), leg(loop, i, i + LONE_CORNER)));
}

static bool bends_most(const Loop *loop, long i)
{
    for (long other = i - LONE_CORNER; other <= i + LONE_CORNER; other++)
        if (loop_bead(loop, other)->is_corner || bend_at(loop, other) > bend_at(loop, i))
            return false;
    return true;
}

/* Pixels blunt a corner. It goes back to where its sides meet, unless it was round all along. */
static void sharpen(Loop *loop, long i, double grain)
{
    const Point in = leg(loop, i - FAR, i - NEAR), out = leg(loop, i + NEAR, i + FAR);
    const Point before = loop_bead(loop, i - NEAR)->at, after = loop_bead(loop, i + NEAR)->at;
    const Point tip = point_along(
        before, in, point_cross(point_subtract(after, before), out) / point_cross(in, out));
    if (point_distance(tip, loop_bead(loop, i)->at) * cos(turn_at(loop, i) / 2) > 0.85 * grain)
        return;
    loop_bead(loop, i - 1)->at = point_between(before, tip, 0.5);
    loop_bead(loop, i + 1)->at = point_between(after, tip, 0.5);
    *loop_bead(loop, i) = (Bead){tip, true};
}

static Loop *smooth(const Loop *edges, const Mask *mask)
{
    const double side = MAX(mask->width, mask->height);
    const double grain = side / CLAMP(side, FEWEST_GRAINS, MOST_GRAINS);
    Loop *loop = loop_respace(edges, grain);
    loop_soften(loop, 0, loop->len - 1, 0.7 / fmin(grain, 1));
    for (long i = 0; loop->len > 2 * FARTHER && i < loop->len; i++)
        if (turns_abruptly(loop, i) && bends_most(loop, i))
            sharpen(loop, i, grain);
    loop_soften(loop, 0, loop->len - 1, fmin(SOFTENING, loop->len / 20.0));
    return loop;
}

/* The mask lies centred on the grid's pole. */
static void place_on_grid(Loop *loop, const Grid *grid)
{
    const Mask *mask = grid->spec.mask;
    const Point span = spot_point(silhouette_cover(&grid->spec).span);
    for (long i = 0; i < loop->len; i++) {
        Point *at = &loop_bead(loop, i)->at;
        *at = point_add(grid->pole, (Point){(at->x / mask->width - 0.5) * span.x,
                                            (at->y / mask->height - 0.5) * span.y});
    }
}

GPtrArray *contour_trace(const Grid *grid, double spacing)
{
    const Mask *mask = grid->spec.mask;
    bool *seen = calloc((size_t)mask->width * mask->height, sizeof *seen);
    if (!seen)
        return NULL;
    GPtrArray *loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (long y = 0; y < mask->height; y++) {
        for (long x = 0; x < mask->width; x++) {
            if (!is_inked(mask, x, y) || is_inked(mask, x, y - 1) || seen[y * mask->width + x])
                continue;
            g_autoptr(GArray) edges = follow_edges(mask, x, y, seen);
            g_autoptr(GArray) outline = smooth(edges, mask);
            place_on_grid(outline, grid);
            g_autoptr(GArray) loop = loop_respace(outline, spacing);
            loop_soften(loop, 0, loop->len - 1, 1);
            if (loop->len >= FEWEST_BEADS)
                g_ptr_array_add(loops, g_steal_pointer(&loop));
        }
    }
    free(seen);
    return loops;
}
