/* Shows a maze being built, wall by wall, in the order that its style worked. */
#ifndef TERMINAL_ANIMATION_H
#define TERMINAL_ANIMATION_H

#include "game/game.h"

/* The maze must have been recorded. Any key skips to the end. */
bool animation_play(const Maze *maze, Milliseconds duration, Error *error);

#endif
