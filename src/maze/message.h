/* Mazes whose route passes the letters of a message, in order. */
#ifndef MAZE_MESSAGE_H
#define MAZE_MESSAGE_H

#include "maze/holding.h"

/* A maze that `choose` gives, whose route has a cell for every letter. A level, or a size that is
 * only a guide, goes up if it must. */
bool message_choose(Choose *choose, SeriesKey key, uint32_t number, const Wish *wish,
                    GridCache *grids, Choice *choice, Error *error);

/* The last stage: labels the route with the message, and other passages with decoys. */
bool message_write(Maze *maze, Error *error);

#endif
