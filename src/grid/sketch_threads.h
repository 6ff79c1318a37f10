/* The threads that string a sketch's pieces together, as the links of joined handwriting do. Each
 * piece is given by its bounds, in which there is no other ink. */
#ifndef GRID_SKETCH_THREADS_H
#define GRID_SKETCH_THREADS_H

#include "base/random.h"
#include "grid/sketch.h"

typedef enum { TO_LEFT = -1, TO_RIGHT = 1 } Hand;

/* Between two pieces that stand side by side. */
void thread_across(Sketch *sketch, SpotBounds left, SpotBounds right);

/* From one side of a piece to the same side of one on the line below. */
void thread_down(Sketch *sketch, SpotBounds upper, SpotBounds lower, Hand side);

/* From the top row to a piece's left, and from a side of a piece to the bottom row. */
void thread_in(Sketch *sketch, SpotBounds first, Random *random);
void thread_out(Sketch *sketch, SpotBounds last, Hand side, Random *random);

#endif
