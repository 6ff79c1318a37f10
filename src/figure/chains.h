/* Joins standing walls end to end, so that a maze is a few long strokes and not many short ones.
 *
 * At each post the walls are paired off, those that run straight on first. Following the pairs
 * gives the fewest chains there can be, and no straight run is ever cut in two.
 */
#ifndef FIGURE_CHAINS_H
#define FIGURE_CHAINS_H

#include "figure/fit.h"

/* Strokes every wall that is not `open`. A round pen also dots each post that has none. */
void chains_stroke(Page *page, const Grid *grid, const uint8_t *open, const Fit *fit, Pen pen);

/* The same for the walls of the rim and of holes, with no dots. */
void chains_stroke_border(Page *page, const Grid *grid, const uint8_t *open, const Fit *fit,
                          Pen pen);

#endif
