/* Joins standing walls end to end, so that a maze is a few long strokes and not many short ones.
 *
 * At each post the walls are paired off, those that run straight on first. Following the pairs
 * gives the fewest chains there can be, and no straight run is ever cut in two.
 */
#ifndef FIGURE_CHAINS_H
#define FIGURE_CHAINS_H

#include "figure/fit.h"
#include "figure/geometry.h"

typedef enum {
    CHAINS_ALL,    /* every wall with no way through or under it */
    CHAINS_INNER,  /* those of them between two cells */
    CHAINS_BORDER, /* those of the rim and of holes */
    CHAINS_EDGE,   /* the border with its doors, as loops that can be filled */
} Selection;

/* Among inner walls, a round pen also dots each post that has none. */
void chains_stroke(Page *page, const Geometry *geometry, Selection selection, const Fit *fit,
                   Pen pen);

/* Adds the maze's edge to the page's path. */
void chains_add_edge(Page *page, const Geometry *geometry, const Fit *fit);

#endif
