/* Keeps the grids of a run, so that mazes of one shape and size share one. For one thread. */
#ifndef MAZE_GRID_CACHE_H
#define MAZE_GRID_CACHE_H

#include "grid/grid.h"

typedef struct GridCache GridCache;

GridCache *grid_cache_create(Error *error);

/* Destroy its mazes first. */
void grid_cache_destroy(GridCache *cache);

/* A grid stays until it is released as often as it was acquired, and then for as long as the
 * cache has room. */
const Grid *grid_cache_acquire(GridCache *cache, const GridSpec *spec, Error *error);
void grid_cache_release(GridCache *cache, const Grid *grid);

#endif
