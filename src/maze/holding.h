/* Finds the reading of a user's picture that holds together on the maze's grid. */
#ifndef MAZE_HOLDING_H
#define MAZE_HOLDING_H

#include "maze/series.h"

typedef bool Choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                    Choice *choice, Error *error);

/* Calls `choose` with the wish's mask, and then with ever sturdier ones until little is cut off. */
bool holding_choose(Choose *choose, SeriesKey key, uint32_t number, const Wish *wish,
                    GridCache *grids, Choice *choice, Error *error);

#endif
