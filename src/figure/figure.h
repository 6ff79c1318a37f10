/* One maze in its frame: walls, markers and, if wanted, the answer. */
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "figure/fit.h"
#include "maze/maze.h"

/* Draws the maze as large as `frame` allows, with all ink inside, and says where in `fit`. Walls
 * that would be wider than the gaps between them are refused. */
bool figure_draw(Page *page, const Maze *maze, bool answer, Box frame, const Look *look, Fit *fit,
                 Error *error);

/* The same for a maze that is built only to be drawn. */
bool figure_draw_recipe(Page *page, const Recipe *recipe, GridCache *grids, bool answer, Box frame,
                        const Look *look, Error *error);

#endif
