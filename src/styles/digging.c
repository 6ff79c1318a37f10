/* Randomized depth-first search: dig on while there is fresh ground, else step back. */
#include "styles/carving.h"

static bool carve(Carving *carving)
{
    uint32_t *trail = carving->list, depth = 0;
    uint32_t cell = carving_begin(carving);
    for (uint32_t left = carving->grid->cell_count - 1; left > 0 && carving_goes_on(carving);
         left--) {
        uint32_t walls[MAX_SIDES], count;
        while ((count = carving_list(carving, cell, MARK_UNSEEN, walls)) == 0)
            cell = trail[--depth];
        trail[depth] = cell;
        depth += count > 1; /* or there would be nothing to come back for */
        cell = carving_dig(carving, cell, walls[random_below(&carving->random, count)]);
    }
    return true;
}

const Style style_digging = {
    .id = 0,
    .name = "digging",
    .description = "long winding corridors with few dead ends (depth-first search)",
    .aliases = {"dfs", "backtracker"},
    .carve = carve,
};
