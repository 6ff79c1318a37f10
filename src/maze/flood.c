#include "maze/flood.h"

#include <stdlib.h>
#include <string.h>

#include "base/stop.h"

/* The cell that one of a cell's sides leads to, or the cell itself if it leads nowhere. */
static uint32_t cell_beyond(const Maze *maze, uint32_t cell, uint32_t side, uint32_t wall)
{
    const uint32_t next = grid_across(maze->grid, wall, cell);
    if (maze->bridges && maze_is_bridge(maze, next) & !maze->open[wall])
        return grid_across(maze->grid, grid_sides(maze->grid, next)[side], next);
    const uint32_t passes = maze->open[wall] & (next != GRID_NONE);
    return cell + passes * (next - cell);
}

/* Every side's cell is written down, and kept if it is new. Grading spends much of its time here,
 * where no branch could be predicted. */
static uint32_t spread(const Maze *maze, uint32_t cell, const Flood *flood)
{
    const uint32_t *sides = grid_sides(maze->grid, cell);
    const uint32_t side_count = grid_side_count(maze->grid, cell);
    uint32_t count = flood->count;
    for (uint32_t i = 0; i < side_count; i++) {
        const uint32_t next = cell_beyond(maze, cell, i, sides[i]);
        const uint32_t parent = flood->parents[next];
        flood->parents[next] = parent == GRID_NONE ? cell : parent;
        flood->order[count] = next;
        count += parent == GRID_NONE;
    }
    return count;
}

bool flood_run(const Maze *maze, uint32_t source, uint32_t until, Flood *flood)
{
    const size_t size = maze->grid->cell_count * sizeof(uint32_t);
    *flood = (Flood){malloc(size + sizeof(uint32_t)), malloc(size), 1};
    if (!flood->order || !flood->parents) {
        flood_clear(flood);
        return false;
    }
    memset(flood->parents, 0xff, size);
    flood->order[0] = flood->parents[source] = source;
    for (uint32_t done = 0; done < flood->count && flood->order[done] != until; done++) {
        if (stop_wanted_at(done)) {
            flood_clear(flood);
            return false;
        }
        flood->count = spread(maze, flood->order[done], flood);
    }
    return true;
}

void flood_clear(Flood *flood)
{
    free(flood->order);
    free(flood->parents);
    *flood = (Flood){NULL, NULL, 0};
}
