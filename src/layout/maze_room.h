/* How far the words of a page give way to its mazes. */
#ifndef LAYOUT_MAZE_ROOM_H
#define LAYOUT_MAZE_ROOM_H

#include "layout/maze_frames.h"

/* The first stance in which the page's maze has the corridors that it wants, or else the best. */
Stance maze_room_choose_stance(const Layout *layout);

/* Draws the words, smaller if that spares a maze a refusal or keeps the promise of --corridor. The
 * layout is left with the margin and the squeeze that this took. */
Figures maze_room_make(Layout *layout, Stance stance);

/* The frames once the words have shrunk as far as they would to spare a maze a refusal. */
Figures maze_room_utmost(Layout layout, Stance stance);

#endif
