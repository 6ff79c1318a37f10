/* Every cell opens upward or to the left. */
#include "styles/carving.h"

static bool carve(Carving *carving)
{
    const GridSize size = carving_size(carving);
    for (uint32_t y = 0; y < size.rows; y++)
        for (uint32_t x = y == 0; x < size.columns; x++) {
            const bool up = x == 0 || (y > 0 && random_coin(&carving->random));
            carving_turn(carving, carving_wall(carving, x, y, up ? SIDE_TOP : SIDE_LEFT));
        }
    return true;
}

const Style style_binary_tree = {
    .id = 11,
    .name = "binary-tree",
    .description = "a strong diagonal grain, and very easy; square only",
    .needs_rectangle = true,
    .carve = carve,
};
