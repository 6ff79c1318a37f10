/* The algorithm of Aldous and Broder: walk at random, and open the way into each new cell. */
#include "styles/carving.h"

static bool carve(Carving *carving)
{
    uint32_t cell = carving_begin(carving);
    for (uint32_t left = carving->grid->cell_count - 1; left > 0 && carving_goes_on(carving);) {
        const uint32_t wall = carving_pick_any(carving, cell);
        const uint32_t next = grid_across(carving->grid, wall, cell);
        if (*carving_mark(carving, next) == MARK_UNSEEN) {
            carving_dig(carving, cell, wall);
            left--;
        }
        cell = next;
    }
    return true;
}

const Style style_aldous_broder = {
    .id = 6,
    .name = "aldous-broder",
    .description = "every possible maze equally likely, by one long walk; slow",
    .wanders = true,
    .carve = carve,
};
