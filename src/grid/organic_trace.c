/* Follows the edges of a stencil's ink, and smooths their staircases into curves that keep their
 * true corners. */
#include <stdlib.h>
#include <string.h>

#include "grid/organic_stencil.h"

enum {
    CORNER_REACH = 4, /* points to each side */
    CORNER_TURN = 44 * DEGREE,
    CORNER_PERCENT = 70, /* of the turn over twice the reach; a circle has 50 */
    SMOOTHING_PASSES = 64,
    SMOOTHING_ROUNDS = 3,
    SPECK = 7, /* pixels of the mask; a smaller hole is a flaw in it */
};

typedef struct {
    const Stencil *stencil;
    uint8_t *traced; /* per pixel: its top edge is in a loop already */
    uint32_t count;  /* of the loop's points */
    Spot *rough, *smooth, *rest;
    bool *pinned;
} Tracer;

/* Walks once round from the top edge of a pixel, with the ink on the right. Counts the edges, lists
 * their middles unless `middles` is NULL, and finds the pixels enclosed: below 0 for a hole. */
static uint32_t walk_edges(Tracer *tracer, int64_t start, Spot *middles, int64_t *area)
{
    const Stencil *stencil = tracer->stencil;
    const int64_t width = stencil->width;
    const Spot home = {start % width, start / width};
    Spot at = home, heading = {1, 0};
    uint32_t count = 0;
    *area = 0;
    do {
        const Spot left = {heading.y, -heading.x};
        if (heading.x == 1)
            tracer->traced[at.y * width + at.x] = true;
        if (middles)
            middles[count] =
                (Spot){(2 * at.x - 1 + left.x) * stencil->span.x / (2 * width - 4),
                       (2 * at.y - 1 + left.y) * stencil->span.y / (2 * stencil->height - 4)};
        count++;
        *area += heading.y * (at.x + (heading.y > 0));
        const Spot ahead = spot_add(at, heading), beside = spot_add(ahead, left);
        if (stencil->ink[beside.y * width + beside.x]) {
            at = beside;
            heading = left;
        } else if (stencil->ink[ahead.y * width + ahead.x]) {
            at = ahead;
        } else {
            heading = spot_right(heading);
        }
    } while (at.x != home.x || at.y != home.y || heading.x != 1);
    return count;
}

/* Leaves a point for each step of the mask's own staircase, and returns how many edges that is. */
static uint32_t thin_out(Tracer *tracer)
{
    const uint32_t all = tracer->count;
    const uint32_t stride =
        (uint32_t)integer_clamp(all / (8 * CORNER_REACH), 1, tracer->stencil->grain);
    tracer->count = all / stride;
    for (uint32_t i = 0; i < tracer->count; i++)
        tracer->rough[i] = tracer->rough[i * stride + stride / 2];
    return stride;
}

/* Pinned points stay where they are. */
static void blur(const Tracer *tracer, Spot *points, unsigned passes)
{
    const uint32_t count = tracer->count;
    while (passes-- > 0) {
        const Spot first = points[0];
        Spot before = points[count - 1];
        for (uint32_t i = 0; i < count; i++) {
            const Spot here = points[i], after = i + 1 < count ? points[i + 1] : first;
            if (!tracer->pinned[i])
                points[i] =
                    spot_scale(spot_add(spot_add(before, after), spot_add(here, here)), 1, 4);
            before = here;
        }
    }
}

static int32_t turn_at(const Tracer *tracer, uint32_t point, uint32_t reach)
{
    const Spot *points = tracer->smooth, here = points[point % tracer->count];
    const Spot in = spot_subtract(here, points[(point + tracer->count - reach) % tracer->count]);
    const Spot out = spot_subtract(points[(point + reach) % tracer->count], here);
    return abs(bearing_turn(spot_bearing(in), spot_bearing(out)));
}

static bool is_corner(const Tracer *tracer, uint32_t point)
{
    const int32_t turn = turn_at(tracer, point, CORNER_REACH);
    if (turn < CORNER_TURN ||
        turn * 100 < turn_at(tracer, point, 2 * CORNER_REACH) * CORNER_PERCENT)
        return false;
    for (uint32_t away = 1; away < CORNER_REACH; away++)
        if (turn_at(tracer, point + away, CORNER_REACH) > turn ||
            turn_at(tracer, point + tracer->count - away, CORNER_REACH) >= turn)
            return false;
    return true;
}

static void pin_corners(Tracer *tracer)
{
    memcpy(tracer->smooth, tracer->rough, tracer->count * sizeof(Spot));
    blur(tracer, tracer->smooth, 3);
    for (uint32_t i = 0; tracer->count > 4 * CORNER_REACH && i < tracer->count; i++)
        tracer->pinned[i] = is_corner(tracer, i);
}

/* Blurring shrinks a curve, so each round blurs what the last one lost, and adds it back. No point
 * strays far, lest two edges cross. */
static void smooth_loop(Tracer *tracer, int64_t leeway)
{
    const uint32_t count = tracer->count;
    const unsigned passes =
        (unsigned)integer_clamp((int64_t)count * count / 120, 1, SMOOTHING_PASSES);
    memset(tracer->smooth, 0, count * sizeof(Spot));
    for (unsigned round = 0; round < SMOOTHING_ROUNDS; round++) {
        for (uint32_t i = 0; i < count; i++)
            tracer->rest[i] = spot_subtract(tracer->rough[i], tracer->smooth[i]);
        blur(tracer, tracer->rest, passes);
        for (uint32_t i = 0; i < count; i++)
            tracer->smooth[i] = spot_add(tracer->smooth[i], tracer->rest[i]);
    }
    for (uint32_t i = 0; i < count; i++) {
        const Spot moved = spot_subtract(tracer->smooth[i], tracer->rough[i]);
        if (spot_length(moved) > leeway)
            tracer->smooth[i] = spot_add(tracer->rough[i], spot_resize(moved, leeway));
    }
}

/* Cuts each corner of a loop, which doubles its points. */
static void cut_corners(const Spot *points, uint32_t count, Spot *cut)
{
    for (uint32_t i = 0; i < count; i++) {
        cut[2 * i] = spot_between(points[i], points[(i + 1) % count], 1, 4);
        cut[2 * i + 1] = spot_between(points[i], points[(i + 1) % count], 3, 4);
    }
}

static bool trace_loop(Tracer *tracer, int64_t start, int64_t least_hole, Border *border)
{
    const int64_t pixel = stencil_pixel(tracer->stencil);
    int64_t area;
    const uint32_t count = tracer->count = walk_edges(tracer, start, NULL, &area);
    const int64_t grain = tracer->stencil->grain;
    if (area < 0 &&
        (-area < SPECK * grain * grain || -area * pixel * pixel < least_hole * least_hole))
        return true;

    Spot *room = calloc(count, 3 * sizeof *room);
    tracer->pinned = calloc(count, sizeof *tracer->pinned);
    bool added = room && tracer->pinned;
    if (added) {
        tracer->rough = room;
        tracer->rest = room + count;
        tracer->smooth = room + 2 * (size_t)count;
        walk_edges(tracer, start, tracer->rough, &area);
        const uint32_t stride = thin_out(tracer);
        pin_corners(tracer);
        smooth_loop(tracer, stride * pixel);
        cut_corners(tracer->smooth, tracer->count, room);
        added = border_add_loop(border, room, 2 * tracer->count);
    }
    free(room);
    free(tracer->pinned);
    return added;
}

bool stencil_trace(const Stencil *stencil, int64_t least_hole, Border *border)
{
    const int64_t width = stencil->width, size = width * stencil->height;
    Tracer tracer = {stencil, .traced = calloc((size_t)size, 1)};
    bool traced = tracer.traced;
    for (int64_t at = width; traced && at < size; at++)
        if (stencil->ink[at] > stencil->ink[at - width] && !tracer.traced[at])
            traced = trace_loop(&tracer, at, least_hole, border);
    free(tracer.traced);
    return traced && border_finish(border);
}
