/* Keeps the grids of a run, so that mazes of one shape and size share one. For one thread. */
#ifndef MAZE_WORKSHOP_H
#define MAZE_WORKSHOP_H

#include "grid/grid.h"

typedef struct Workshop Workshop;

Workshop *workshop_create(Error *error);

/* Destroy its mazes first. */
void workshop_destroy(Workshop *workshop);

/* A grid stays until it is released as often as it was acquired, and then for as long as the
 * workshop has room. */
const Grid *workshop_acquire(Workshop *workshop, const GridSpec *spec, Error *error);
void workshop_release(Workshop *workshop, const Grid *grid);

#endif
