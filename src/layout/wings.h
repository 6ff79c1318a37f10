/* In a wide panel the characters stand at the sides, like actors in the wings, and leave the maze
 * the whole height. An arrow and a star mark its doors. */
#ifndef LAYOUT_WINGS_H
#define LAYOUT_WINGS_H

#include "figure/figure.h"
#include "layout/layout.h"

/* Takes a wing off each side of the room and changes the look to suit. Returns a wing's width, or 0
 * if the panel has no characters or no width to spare. */
double wings_reserve(Layout *panel);

/* The characters and the scenery, either side of a figure that was placed in that room. */
void wings_draw(const Layout *panel, const Figure *figure, double width);

#endif
