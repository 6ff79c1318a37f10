/* Whether a maze's route is worth following. */
#ifndef MAZE_WINDING_H
#define MAZE_WINDING_H

#include "maze/maze.h"

/* A winding route has at least four turns, and at most half its cells on the rim, or more in a
 * thin silhouette. `lack` is how far it is short of that, so 0 if it winds. */
bool winding_measure(const Maze *maze, uint32_t *lack, Error *error);

#endif
