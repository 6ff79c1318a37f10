/* Finds a size at which a grid suits the rest of its recipe: it has the symmetry, and its letters
 * are whole and can be read. */
#ifndef MAZE_SUITING_H
#define MAZE_SUITING_H

#include "maze/series.h"

/* Holds the grid of `recipe`, which is the wish's with a size. A size that is only a count of cells
 * across may be moved by a cell or two; columns and rows that were spelled out never are. */
const Grid *suiting_acquire(const Wish *wish, Recipe *recipe, GridCache *grids, Error *error);

/* Whether any size can fail to suit. */
bool suiting_matters(const Recipe *recipe);

#endif
