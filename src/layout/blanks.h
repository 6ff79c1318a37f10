/* The row of blanks under a maze, for its secret message to be written in. */
#ifndef LAYOUT_BLANKS_H
#define LAYOUT_BLANKS_H

#include "layout/layout.h"

/* Takes its room off the bottom of the panel, if the chapter has a message. Every maze of a chapter
 * gives up the same room, so that what was measured for one holds for all. */
void blanks_draw(Layout *panel, bool is_filled);

#endif
