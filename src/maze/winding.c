#include "maze/winding.h"

#include <stdlib.h>

#include "maze/route.h"

enum { LEAST_TURNS = 4 };

/* The eye sees a row of triangles as straight, though their centres zigzag. So there the heading
 * is taken over two steps. */
static bool turns_at(const Grid *grid, const Route *route, uint32_t place)
{
    enum { COARSE = 256 };
    const uint32_t reach = grid->spec.tiling == &tiling_triangle ? 2 : 1;
    if (place % reach != 0 || place + reach >= route->length)
        return false;
    const Spot here = grid_spot(grid, route->cells[place]);
    const Spot in = spot_subtract(here, grid_spot(grid, route->cells[place - reach]));
    const Spot out = spot_subtract(grid_spot(grid, route->cells[place + reach]), here);
    const int64_t across = llabs(in.x * out.y - in.y * out.x) / COARSE;
    const int64_t along = (in.x * out.x + in.y * out.y) / COARSE;
    return across * 5 > along * 4; /* by more than about 40 degrees, as a ring alone does not */
}

/* In halves of a cell: half of the route. But a small silhouette is nearly all rim, and there the
 * route need only do about as well as the maze. */
static uint32_t most_halves_on_rim(const Grid *grid, uint32_t length)
{
    uint64_t on_rim = 0;
    for (uint32_t cell = 0; grid->spec.mask && cell < grid->cell_count; cell++)
        on_rim += grid_is_on_rim(grid, cell);
    const bool is_thin = 3 * on_rim > 2 * (uint64_t)grid->cell_count;
    return is_thin ? (uint32_t)(2 + 2 * on_rim * length / grid->cell_count) : length;
}

bool winding_measure(const Maze *maze, uint32_t *lack, Error *error)
{
    Route route;
    if (!route_find(maze, maze->start, maze->goal, &route, error))
        return false;
    uint32_t turns = 0, on_rim = 0;
    for (uint32_t place = 0; place < route.length; place++) {
        turns += place > 0 && turns < LEAST_TURNS && turns_at(maze->grid, &route, place);
        on_rim += grid_is_on_rim(maze->grid, route.cells[place]);
    }
    const uint32_t most = most_halves_on_rim(maze->grid, route.length);
    *lack = LEAST_TURNS - turns + (2 * on_rim > most ? 2 * on_rim - most : 0);
    route_clear(&route);
    return true;
}
