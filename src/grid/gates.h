/* Finds where a grid's doors can go. */
#ifndef GRID_GATES_H
#define GRID_GATES_H

#include "grid/grid.h"

/* Sets the gates, the entrance, the exit and the middle. False when out of memory. */
bool gates_find(Grid *grid);

#endif
