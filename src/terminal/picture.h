/* Draws a maze, and a game in it, on a canvas of the view's size. */
#ifndef TERMINAL_PICTURE_H
#define TERMINAL_PICTURE_H

#include "game/game.h"
#include "terminal/view.h"

/* `open` says which walls are open, since that changes while a maze is being built. */
void picture_draw_walls(Canvas *canvas, const View *view, const Grid *grid, const uint8_t *open);

/* The walls, the trail, any hint or answer, both ends and the player. */
void picture_draw_game(Canvas *canvas, const View *view, const Game *game);

/* Marks each way on from the player with the symbol of the key that takes it. */
void picture_draw_signposts(Canvas *canvas, const View *view, const Game *game,
                            const gunichar symbols[DIRECTION_COUNT]);

#endif
