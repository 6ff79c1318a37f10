/* Makes a perfect maze of squares round a given route, and hides the route's outline in it. */
#ifndef MAZE_BRANCHES_H
#define MAZE_BRANCHES_H

#include "base/random.h"
#include "maze/maze.h"

/* Begins with every wall standing. `route` is as coloring_find() gives it. False when stopped or
 * out of memory. */
bool branches_dig(Maze *maze, const uint32_t *route, Random *random);

#endif
