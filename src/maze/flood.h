/* Breadth-first search through a maze's passages and tunnels. */
#ifndef MAZE_FLOOD_H
#define MAZE_FLOOD_H

#include "maze/maze.h"

typedef struct {
    uint32_t *order;   /* the cells, nearest first; those reached from one cell lie together */
    uint32_t *parents; /* per cell: the next one toward the source, which is its own */
    uint32_t count;    /* of the cells reached; a labyrinth leaves some out */
} Flood;

/* Stops on reaching `until`, which may be GRID_NONE. False when stopped or out of memory. */
bool flood_run(const Maze *maze, uint32_t source, uint32_t until, Flood *flood);
void flood_clear(Flood *flood);

#endif
