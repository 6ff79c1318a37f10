#include "maze/route.h"

#include <stdlib.h>

#include "base/stop.h"
#include "maze/flood.h"
#include "maze/teaching.h"

bool route_find(const Maze *maze, uint32_t from, uint32_t to, Route *route, Error *error)
{
    if (maze->steps)
        return teaching_route(maze, route, error);
    *route = (Route){NULL, 0};
    Flood flood; /* from the far end, so that parents lead forward */
    if (!flood_run(maze, to, from, &flood))
        return error_gave_up(error);

    uint32_t length = 1;
    for (uint32_t cell = from; cell != to; cell = flood.parents[cell])
        length++;
    route->cells = malloc(length * sizeof *route->cells);
    for (uint32_t cell = from; route->cells && route->length < length; cell = flood.parents[cell])
        route->cells[route->length++] = cell;
    flood_clear(&flood);
    return route->cells || error_no_memory(error);
}

void route_clear(Route *route)
{
    free(route->cells);
    *route = (Route){NULL, 0};
}
