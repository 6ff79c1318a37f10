/* Kruskal's algorithm: take the walls in random order, and open each that joins two pieces. */
#include <stdlib.h>

#include "grid/sets.h"
#include "styles/carving.h"

enum { LOOK_AHEAD = 16 };

static bool carve(Carving *carving)
{
    const Grid *grid = carving->grid;
    const uint32_t count = grid->wall_count;
    uint32_t *order = sets_create(count), *pieces = carving->list;
    if (!order)
        return false;

    random_shuffle(&carving->random, order, count);
    sets_reset(pieces, grid->cell_count);
    for (uint32_t i = 0; i < count && carving_goes_on(carving); i++) {
        /* On a poster, most of the time would go on waiting for memory. */
        if (i + 2 * LOOK_AHEAD < count) {
            __builtin_prefetch(&grid->walls[order[i + 2 * LOOK_AHEAD]]);
            const uint32_t *soon = grid->walls[order[i + LOOK_AHEAD]].cells;
            __builtin_prefetch(&pieces[soon[0]]);
            __builtin_prefetch(&pieces[soon[soon[1] != GRID_NONE]]);
            __builtin_prefetch(&carving->open[order[i + LOOK_AHEAD]]);
        }
        const uint32_t *cells = grid->walls[order[i]].cells;
        if (cells[1] != GRID_NONE && sets_join(pieces, cells[0], cells[1]))
            carving_turn(carving, order[i]);
    }
    free(order);
    return true;
}

const Style style_kruskal = {
    .id = 3,
    .name = "kruskal",
    .description = "many short dead ends, evenly spread",
    .carve = carve,
};
