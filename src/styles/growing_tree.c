/* Keep a list of the cells that can still grow, and dig from one of them: mostly the newest, as
 * digging does, and now and then any, as Prim's algorithm does. */
#include "styles/carving.h"

enum { RANDOM_ONCE_IN = 8 };

static bool carve(Carving *carving)
{
    uint32_t *growing = carving->list, oldest = 0, end = 0;
    growing[end++] = carving_begin(carving);
    while (oldest < end && carving_goes_on(carving)) {
        uint32_t chosen = end - 1;
        if (random_below(&carving->random, RANDOM_ONCE_IN) == 0)
            chosen = oldest + random_below(&carving->random, end - oldest);

        const uint32_t cell = growing[chosen];
        const uint32_t wall = carving_pick(carving, cell, MARK_UNSEEN);
        if (wall != GRID_NONE)
            growing[end++] = carving_dig(carving, cell, wall);
        else if (chosen == end - 1)
            end--;
        else
            growing[chosen] = growing[oldest++]; /* which leaves the newest in order */
    }
    return true;
}

const Style style_growing_tree = {
    .id = 8,
    .name = "growing-tree",
    .description = "winding corridors that branch often",
    .carve = carve,
};
