/* Wilson's algorithm: from each cell outside the maze, walk at random until the maze is met, and
 * open that walk less its loops. */
#include "styles/carving.h"

static bool carve(Carving *carving)
{
    const Grid *grid = carving->grid;
    uint32_t *ways_out = carving->list; /* only a cell's last counts, which erases the loops */

    /* Any first cell gives the same odds, and the walks find the middle soonest. */
    *carving_mark(carving, grid->middle) = MARK_JOINED;
    for (uint32_t first = 0; first < grid->cell_count; first++) {
        for (uint32_t cell = first; *carving_mark(carving, cell) != MARK_JOINED;) {
            if (!carving_goes_on(carving))
                return false;
            ways_out[cell] = carving_pick_any(carving, cell);
            cell = grid_across(grid, ways_out[cell], cell);
        }
        for (uint32_t cell = first; *carving_mark(carving, cell) != MARK_JOINED;) {
            *carving_mark(carving, cell) = MARK_JOINED;
            carving_turn(carving, ways_out[cell]);
            cell = grid_across(grid, ways_out[cell], cell);
        }
    }
    return true;
}

const Style style_wilson = {
    .id = 5,
    .name = "wilson",
    .description = "every possible maze equally likely, by loop-erased walks",
    .wanders = true,
    .carve = carve,
};
