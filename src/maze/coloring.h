/* A route that colours in a sketch: it runs along the threads and through nearly all the ink. */
#ifndef MAZE_COLORING_H
#define MAZE_COLORING_H

#include "base/random.h"
#include "grid/grid.h"
#include "grid/sketch.h"

/* Per cell, the one after it on the route. The goal has itself, and a cell off the route has
 * GRID_NONE. NULL when stopped or out of memory; release it with free(). */
uint32_t *coloring_find(const Sketch *sketch, Random *random);

#endif
