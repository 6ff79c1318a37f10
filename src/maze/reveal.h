/* Mazes whose route, coloured in, shows words or a picture. */
#ifndef MAZE_REVEAL_H
#define MAZE_REVEAL_H

#include "maze/series.h"

/* The plain grid of squares for a wish: its own size if it has one, with rows enough. */
bool reveal_choose_size(const Wish *wish, GridSize *size, Error *error);

/* Refuses a recipe that reveal_choose_size() could not have led to. */
bool reveal_check(const Recipe *recipe, Error *error);

/* All the stages of such a maze: it opens the passages, and sets the ends and their doors. */
bool reveal_carve(Maze *maze);

#endif
