/* How far the words of a page give way to its mazes. */
#ifndef LAYOUT_MAZE_ROOM_H
#define LAYOUT_MAZE_ROOM_H

#include "layout/maze_frames.h"

/* Draws the words, smaller if that spares a maze a refusal or keeps the promise of --corridor. The
 * layout is left with the margin and the squeeze that this took. */
Figures maze_room_make(Layout *layout, Yield yield);

/* The frames once the words have shrunk as far as they would to spare a maze a refusal. */
Figures maze_room_utmost(Layout layout);

#endif
