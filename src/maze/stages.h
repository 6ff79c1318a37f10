/* The steps of maze_create() beside the style. Each is false when stopped or out of memory. */
#ifndef MAZE_STAGES_H
#define MAZE_STAGES_H

#include "base/random.h"
#include "base/stop.h"
#include "maze/likeness.h"
#include "maze/maze.h"

/* Each stage draws from a stream of its own, so changing the doors moves no wall. */
typedef enum {
    STREAM_STYLE,
    STREAM_WEAVE,
    STREAM_BRAID,
    STREAM_DOORS,
    STREAM_SYMMETRY,
    STREAM_MESSAGE,
} Stream;

bool symmetry_apply(Maze *maze, const Likeness *likeness);
bool weave_apply(Maze *maze, const Likeness *likeness);
bool braid_apply(Maze *maze, const Likeness *likeness);

/* Sets the two ends and their doors, but opens nothing. */
bool doors_choose(Maze *maze);

/* Opens a wall that stands, or raises one that is open. */
static inline void maze_turn(Maze *maze, uint32_t wall)
{
    maze->open[wall] ^= 1;
    if (maze->history.walls)
        maze->history.walls[maze->history.count++] = wall;
}

/* Rounded up, so that any percentage above zero has an effect. */
static inline uint32_t percent_of(uint32_t count, unsigned percent)
{
    return (uint32_t)(((uint64_t)count * percent + 99) / 100);
}

#endif
