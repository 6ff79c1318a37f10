/* Turns a mask into a border that has no pinch: wherever two edges face each other too closely, a
 * disc as wide as a corridor is inked between them, and the ink is traced again. */
#include <stdlib.h>

#include "base/stop.h"
#include "grid/organic_stencil.h"

enum { MOST_WIDENINGS = 24 };

#define LEAST_HOLE HUNDREDTHS(18)

/* Edges that meet within this distance along the border form a tip, which may stay sharp. */
#define TIP_LENGTH HUNDREDTHS(260)

/* The nearest point that forms a neck with this one, or NULL. */
static const BorderPoint *find_neck(const Border *border, uint32_t index, int64_t tip_length)
{
    const BorderPoint *point = &border->points[index], *nearest = NULL;
    int64_t reach = ORGANIC_GAP;
    for (Nearby near = bins_near(&border->bins, point->spot, reach); nearby_next(&near);) {
        const BorderPoint *other = &border->points[near.index];
        if (spot_is_within(point->spot, other->spot, reach) && border_faces(point, other->spot) &&
            border_faces(other, point->spot) &&
            !border_is_within(border, index, near.index, tip_length)) {
            nearest = other;
            reach = spot_length(spot_subtract(point->spot, other->spot));
        }
    }
    return nearest;
}

/* False if there were none. */
static bool widen_necks(const Border *border, Stencil *stencil, int64_t radius, int64_t tip_length)
{
    bool found = false;
    for (uint32_t i = 0; i < border->count; i++) {
        const BorderPoint *other = find_neck(border, i, tip_length);
        if (other)
            stencil_stamp(stencil, spot_between(border->points[i].spot, other->spot, 1, 2), radius);
        found |= other != NULL;
    }
    return found;
}

static Outcome trace_and_widen(Border *border, Stencil *stencil, unsigned stoutness)
{
    const int64_t pixel = stencil_pixel(stencil);
    const int64_t least_hole = LEAST_HOLE * (1 + stoutness * stoutness);
    const int64_t tip_length = TIP_LENGTH * 4 / (4 + stoutness);
    for (unsigned round = 0; round < MOST_WIDENINGS; round++) {
        border_clear(border);
        if (stop_wanted() || !stencil_trace(stencil, least_hole, border))
            return OUTCOME_GAVE_UP;
        const int64_t margin = (2 + round) * pixel / 6 + stoutness * HUNDREDTHS(3);
        if (!widen_necks(border, stencil, ORGANIC_GAP / 2 + margin, tip_length))
            return border->count ? OUTCOME_DONE : OUTCOME_UNFIT;
    }
    return OUTCOME_UNFIT;
}

Outcome border_of_mask(Border *border, const Mask *mask, unsigned stoutness, uint32_t *percent_lost)
{
    Stencil stencil;
    Outcome outcome = OUTCOME_GAVE_UP;
    if (stencil_cut(&stencil, mask, border->span) &&
        stencil_keep_largest_piece(&stencil, percent_lost))
        outcome = trace_and_widen(border, &stencil, stoutness);
    free(stencil.ink);
    return outcome;
}
