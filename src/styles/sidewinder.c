/* Cut each row into runs, and open one cell of each run upward. The top row is one run. */
#include "styles/carving.h"

static bool carve(Carving *carving)
{
    const GridSize size = carving_size(carving);
    for (uint32_t y = 0; y < size.rows; y++)
        for (uint32_t x = 0, run_start = 0; x < size.columns; x++) {
            if (x + 1 < size.columns && (y == 0 || random_coin(&carving->random))) {
                carving_turn(carving, carving_wall(carving, x, y, SIDE_RIGHT));
            } else if (y > 0) {
                const uint32_t up = run_start + random_below(&carving->random, x + 1 - run_start);
                carving_turn(carving, carving_wall(carving, up, y, SIDE_TOP));
                run_start = x + 1;
            }
        }
    return true;
}

const Style style_sidewinder = {
    .id = 10,
    .name = "sidewinder",
    .description = "an open top row, and a route that never climbs; square only",
    .needs_rectangle = true,
    .carve = carve,
};
