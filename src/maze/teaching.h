/* Makes a maze of a lesson, and chooses one. */
#ifndef MAZE_TEACHING_H
#define MAZE_TEACHING_H

#include "maze/route.h"
#include "maze/series.h"

/* Refuses the parts of a recipe that need walls. */
bool teaching_check(const Recipe *recipe, Error *error);

/* In place of the style: sets the ends, the labels, the steps and the sides that may be crossed. */
bool teaching_lay(Maze *maze, Error *error);

/* The route that keeps the rule. */
bool teaching_route(const Maze *maze, Route *route, Error *error);

/* series_choose() for a lesson, whose level sets its size and is not measured. */
bool teaching_choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                     Choice *choice, Error *error);

#endif
