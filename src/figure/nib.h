/* Adds lines of knots, in a maze's own units, to a page's path. A straight run is one step. */
#ifndef FIGURE_NIB_H
#define FIGURE_NIB_H

#include "figure/fit.h"
#include "figure/knots.h"

typedef struct {
    Page *page;
    const Fit *fit;
    Knot last;
    bool owes_line; /* to `last`, which waits in case the line goes on */
} Nib;

void nib_move(Nib *nib, Knot to);
void nib_to(Nib *nib, Knot to);

/* Along a curve from a distance into it, which the nib has reached, to `left` short of its end. */
void nib_follow(Nib *nib, const Curve *curve, double from, double left);

/* Must come before the path is painted. */
void nib_lift(Nib *nib);

/* Strokes a path that has grown long, and goes on from the same place. */
void nib_relieve(Nib *nib, Pen pen);

#endif
