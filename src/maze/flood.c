#include "maze/flood.h"

#include <stdlib.h>
#include <string.h>

#include "base/stop.h"

bool flood_run(const Maze *maze, uint32_t source, uint32_t until, Flood *flood)
{
    const size_t size = maze->grid->cell_count * sizeof(uint32_t);
    *flood = (Flood){malloc(size), malloc(size), 0};
    if (!flood->order || !flood->parents) {
        flood_clear(flood);
        return false;
    }
    uint32_t *order = flood->order, *parents = memset(flood->parents, 0xff, size);
    order[0] = parents[source] = source;
    uint32_t reached = 1;
    for (uint32_t done = 0; done < reached && order[done] != until; done++) {
        if (stop_wanted_at(done)) {
            flood_clear(flood);
            return false;
        }
        Exit exits[MAX_EXITS];
        const unsigned count = maze_exits(maze, order[done], exits);
        for (unsigned i = 0; i < count; i++)
            if (parents[exits[i].cell] == GRID_NONE) {
                parents[exits[i].cell] = order[done];
                order[reached++] = exits[i].cell;
            }
    }
    flood->count = reached;
    return true;
}

void flood_clear(Flood *flood)
{
    free(flood->order);
    free(flood->parents);
    *flood = (Flood){NULL, NULL, 0};
}
