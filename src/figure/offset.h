/* The line that keeps its distance from another, as the edge of a road does from its middle. */
#ifndef FIGURE_OFFSET_H
#define FIGURE_OFFSET_H

#include "figure/nib.h"

/* Takes the nib along a line of knots, `aside` to its right, in few curves. It is never nearer than
 * that: inside a turn that is too tight it makes a small fillet, and not a loop. */
void offset_follow(Nib *nib, const Knot *line, size_t count, double aside);

#endif
