/* The inner posts are taken row by row, and each lays one wall in a random direction. Only the
 * first row may lay it upward, which is what keeps the walls from closing a loop. */
#include "styles/carving.h"

/* The post at the top left of cell x,y. */
static void topple(Carving *carving, uint32_t x, uint32_t y)
{
    uint32_t walls[4] = {carving_wall(carving, x, y, SIDE_TOP),
                         carving_wall(carving, x, y, SIDE_LEFT)};
    uint32_t count = 2;
    const uint32_t leftward = carving_wall(carving, x - 1, y, SIDE_TOP);
    if (carving->open[leftward])
        walls[count++] = leftward;
    if (y == 1)
        walls[count++] = carving_wall(carving, x, 0, SIDE_LEFT);
    carving_turn(carving, walls[random_below(&carving->random, count)]);
}

static bool carve(Carving *carving)
{
    const GridSize size = carving_size(carving);
    for (uint32_t y = 1; y < size.rows; y++)
        for (uint32_t x = 1; x < size.columns; x++)
            topple(carving, x, y);
    return true;
}

const Style style_stick_toppling = {
    .id = 1,
    .name = "stick-toppling",
    .description = "short dead ends and a direct route; square only",
    .needs_rectangle = true,
    .builds_walls = true,
    .carve = carve,
};
