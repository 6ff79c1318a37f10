/* Tries candidates until one is a good puzzle of the level that is wanted. */
#ifndef MAZE_SEARCH_H
#define MAZE_SEARCH_H

#include "maze/series.h"

/* series_choose() for a wish with a level. */
bool search_level(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                  Choice *choice, Error *error);

#endif
