/* One maze in its frame: walls, markers and, if wanted, the answer. */
#ifndef PAGE_FIGURE_H
#define PAGE_FIGURE_H

#include "maze/maze.h"
#include "page/fit.h"

/* Draws the maze as large as `frame` allows, with all ink inside, and says where in `fit`. Walls
 * that would be wider than the gaps between them are refused. */
bool figure_draw(Page *page, const Maze *maze, bool answer, Box frame, const Look *look, Fit *fit,
                 Error *error);

/* The same for a maze that is built only to be drawn. */
bool figure_draw_recipe(Page *page, const Recipe *recipe, Workshop *workshop, bool answer,
                        Box frame, const Look *look, Error *error);

#endif
