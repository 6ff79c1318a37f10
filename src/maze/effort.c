#include "maze/effort.h"

#include <stdlib.h>

#include "maze/flood.h"

enum { FIRST_EFFORT = 1200, FINE = 1 << 16, STEP = 65885 };

bool effort_measure(const Maze *maze, Effort *effort, Error *error)
{
    Flood flood;
    if (!flood_run(maze, maze->start, maze->goal, &flood))
        return error_no_memory(error);
    *effort = 100;
    for (uint32_t i = 0; flood.order[i] != maze->goal; i++)
        *effort += 100;
    flood_clear(&flood);
    return true;
}

Level effort_level(Effort effort)
{
    Level level = 1;
    for (uint64_t bound = (uint64_t)FIRST_EFFORT * FINE * 593 / 1000; bound / FINE < effort;
         level++)
        bound += bound / 188;
    return level;
}
