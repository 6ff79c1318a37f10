/* What a lesson asks of the child, over its maze. */
#ifndef LAYOUT_LESSON_LINE_H
#define LAYOUT_LESSON_LINE_H

#include "layout/maze_page.h"

/* Takes its room off the top of the panel, and tells the panel's look how small labels may be. Does
 * nothing for a maze that is no lesson. */
void lesson_line_draw(Layout *panel, const PageKind *kind, unsigned per_page);

#endif
