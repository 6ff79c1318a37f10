#include "grid/organic_border.h"

#include <stdlib.h>

enum { STEPS_ACROSS = 240, LEAST_LOOP_POINTS = 12 };

#define LONGEST_STEP (SPOT_UNIT / 8)

Border border_start(Spot span)
{
    const int64_t longer = span.x > span.y ? span.x : span.y;
    return (Border){span, .step = integer_clamp(longer / STEPS_ACROSS, 1, LONGEST_STEP)};
}

void border_clear(Border *border)
{
    free(border->points);
    bins_clear(&border->bins);
    *border = border_start(border->span);
}

static int64_t side_length(const Spot *corners, uint32_t count, uint32_t side)
{
    return spot_length(spot_subtract(corners[side + 1 < count ? side + 1 : 0], corners[side]));
}

bool border_add_loop(Border *border, const Spot *corners, uint32_t count)
{
    int64_t length = 0;
    for (uint32_t side = 0; side < count; side++)
        length += side_length(corners, count, side);
    const uint32_t added =
        (uint32_t)integer_clamp(length / border->step, LEAST_LOOP_POINTS, INT32_MAX);
    BorderPoint *points = realloc(border->points, (border->count + added) * sizeof *points);
    if (!points)
        return false;

    int64_t passed = 0, current = side_length(corners, count, 0);
    for (uint32_t i = 0, side = 0; i < added; i++) {
        const int64_t along = length * i / added;
        while (along > passed + current) {
            passed += current;
            current = side_length(corners, count, ++side);
        }
        const Spot spot = spot_between(corners[side], corners[side + 1 < count ? side + 1 : 0],
                                       along - passed, current + 1);
        points[border->count + i] = (BorderPoint){
            {integer_clamp(spot.x, 0, border->span.x), integer_clamp(spot.y, 0, border->span.y)},
            .first = border->count,
            .count = added};
    }
    border->points = points;
    border->count += added;
    return true;
}

bool border_finish(Border *border)
{
    if (!bins_start(&border->bins, border->span, border->count))
        return false;
    const uint32_t stride = (uint32_t)(LONGEST_STEP / border->step);
    for (uint32_t i = 0; i < border->count; i++) {
        const Spot along = spot_subtract(border->points[border_after(border, i, 1)].spot,
                                         border->points[border_after(border, i, -1)].spot);
        border->points[i].inward = spot_resize(spot_right(along), SPOT_UNIT);
        if (i % stride == 0)
            bins_add(&border->bins, i, border->points[i].spot);
    }
    return true;
}

uint32_t border_after(const Border *border, uint32_t point, int64_t steps)
{
    const int64_t first = border->points[point].first, count = border->points[point].count;
    const int64_t place = (point - first + steps) % count;
    return (uint32_t)(first + (place < 0 ? place + count : place));
}

uint32_t border_steps(const Border *border, uint32_t from, uint32_t to)
{
    return to >= from ? to - from : to + border->points[from].count - from;
}

bool border_is_within(const Border *border, uint32_t a, uint32_t b, int64_t distance)
{
    const int64_t most = distance / border->step;
    return border->points[a].first == border->points[b].first &&
           (border_steps(border, a, b) < most || border_steps(border, b, a) < most);
}

Spot border_chord(const Border *border, uint32_t point, int64_t distance)
{
    const int64_t most = border->points[point].count / LEAST_LOOP_POINTS;
    const int64_t steps = integer_clamp(distance / border->step, -most, most);
    return spot_subtract(border->points[border_after(border, point, steps)].spot,
                         border->points[point].spot);
}

const BorderPoint *border_nearest(const Border *border, Spot spot, int64_t reach)
{
    const BorderPoint *nearest = NULL;
    int64_t least = reach * reach;
    for (Nearby near = bins_near(&border->bins, spot, reach); nearby_next(&near);) {
        const Spot step = spot_subtract(border->points[near.index].spot, spot);
        if (spot_dot(step, step) < least) {
            least = spot_dot(step, step);
            nearest = &border->points[near.index];
        }
    }
    return nearest;
}
