/* Shortest routes. */
#ifndef MAZE_ROUTE_H
#define MAZE_ROUTE_H

#include "maze/maze.h"

/* Cells in order, with both ends. Two in a row that are not neighbours are a tunnel's ends. */
typedef struct {
    uint32_t *cells;
    uint32_t length;
} Route;

/* A lesson has but one, from its start to its goal. */
bool route_find(const Maze *maze, uint32_t from, uint32_t to, Route *route, Error *error);
void route_clear(Route *route);

#endif
