/* What the tests of grids, styles and mazes share. Each function fails the test if it cannot work.
 */
#ifndef TESTS_SUPPORT_ENGINE_H
#define TESTS_SUPPORT_ENGINE_H

#include "maze/series.h"

/* One for the whole test program. */
GridCache *engine_grids(void);

Maze *engine_maze(const Recipe *recipe);
Choice engine_choose(const char *seed, uint32_t number, const Wish *wish);

/* Rows of '#' and '.', each ended by '/'. */
Mask *engine_mask(const char *picture);

/* Holes that are single cells, touch each other at a corner, and touch the outside at a corner. */
Mask *engine_mask_with_holes(void);

/* Checks that every cell can be reached, and returns how many loops there are. */
uint32_t engine_count_loops(const Maze *maze);

uint32_t engine_route_length(const Maze *maze, uint32_t from, uint32_t to);

/* Of the walls, tunnels and ends. */
uint64_t engine_fingerprint(const Maze *maze);

#endif
