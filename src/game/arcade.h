/* The arcade's rules: ever larger mazes against a countdown, with three lives. */
#ifndef GAME_ARCADE_H
#define GAME_ARCADE_H

#include "game/game.h"

enum { ARCADE_LIVES = 3 };

typedef struct {
    uint32_t level; /* from 1 */
    uint32_t score;
    unsigned lives;
    uint64_t least_cells; /* in this level's maze */
    Milliseconds time_left;
} Arcade;

Arcade arcade_begin(void);

/* The size of this level's maze in a shape. It has more cells than the last level's. */
GridSize arcade_size(const Arcade *arcade, const Tiling *tiling);

/* Winds the countdown for a maze, by the length of its solution. */
bool arcade_start_level(Arcade *arcade, const Maze *maze, Error *error);

void arcade_tick(Arcade *arcade, Milliseconds passed);

/* Goes on to the next level, and returns the points won; an aided game wins none. */
uint32_t arcade_win(Arcade *arcade, const Game *game);

/* Takes a life, stays at the level, and returns the points lost. */
uint32_t arcade_lose(Arcade *arcade);

#endif
