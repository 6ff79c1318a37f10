/* Which exit of a cell a direction key means, on any tiling. */
#ifndef GAME_STEERING_H
#define GAME_STEERING_H

#include "maze/maze.h"

/* Clockwise, so the odd ones are the diagonals. */
typedef enum {
    DIRECTION_UP,
    DIRECTION_UP_RIGHT,
    DIRECTION_RIGHT,
    DIRECTION_DOWN_RIGHT,
    DIRECTION_DOWN,
    DIRECTION_DOWN_LEFT,
    DIRECTION_LEFT,
    DIRECTION_UP_LEFT,
    DIRECTION_COUNT,
} Direction;

/* The cell that each direction leads to, or GRID_NONE for a wall. */
typedef struct {
    uint32_t own[DIRECTION_COUNT]; /* each exit just once, on an arrow wherever that makes sense */
    uint32_t any[DIRECTION_COUNT]; /* those, and the nearest exit for the directions left over */
} Steering;

typedef struct {
    uint32_t cell;
    int bearing; /* in whole degrees, clockwise from up */
} Way;

typedef struct {
    unsigned count;
    Way ways[MAX_EXITS]; /* in order of bearing */
    uint32_t came_from;
} Junction;

Steering steering_among(const Junction *junction);

/* A direction halfway between two exits goes on, not back to `came_from`, which may be
 * GRID_NONE. */
Steering steering_at(const Maze *maze, uint32_t cell, uint32_t came_from);

#endif
