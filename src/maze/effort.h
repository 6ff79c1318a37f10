/* How hard a maze is, by how far a modelled person walks to solve it. */
#ifndef MAZE_EFFORT_H
#define MAZE_EFFORT_H

#include "maze/maze.h"

/* Efforts and levels are counted in hundredths, so that no float decides a maze. */
typedef uint64_t Effort;
typedef int32_t Level;

enum { LEVEL_NONE = 0, LEVEL_UNIT = 100, LEVEL_LOWEST = 100, LEVEL_HIGHEST = 1300 };

/* The top of the scale for whoever asked for this level. The scale once ended at 10, and what those
 * levels give, in mazes and in marks, must not feel the ones above. */
static inline Level level_ceiling(Level asked)
{
    return asked <= 10 * LEVEL_UNIT ? 10 * LEVEL_UNIT : LEVEL_HIGHEST;
}

/* The expected number of cells walked. A lesson is not measured, and has that of its level. */
bool effort_measure(const Maze *maze, Effort *effort, Error *error);

/* Can lie outside LEVEL_LOWEST to LEVEL_HIGHEST, but is above LEVEL_NONE. */
Level effort_level(Effort effort);
Effort level_effort(Level level);

#endif
