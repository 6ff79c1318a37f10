/* The border round a page. */
#ifndef LAYOUT_BORDER_H
#define LAYOUT_BORDER_H

#include "layout/layout.h"

/* Draws the look's border, if it has one, just inside the room, and leaves what it encloses. */
void border_draw(Layout *layout);

#endif
