/* Things to pick up on the way through a maze. */
#ifndef FIGURE_COLLECTIBLES_H
#define FIGURE_COLLECTIBLES_H

#include "figure/fit.h"

enum { MOST_COLLECTIBLES = 5 };

typedef struct {
    unsigned count;
    Box boxes[MOST_COLLECTIBLES]; /* on the page, in the order that they are met */
} Collectibles;

/* Whether the look has a thing to collect, and it would show in corridors this wide. */
bool collectibles_fit(const Look *look, double corridor);

/* A few, on the route and clear of the walls. There are none if they would not show. */
bool collectibles_place(Collectibles *things, const Geometry *geometry, const Fit *fit,
                        const Look *look, Error *error);

void collectibles_paint(Page *page, const Collectibles *things, const Look *look);

#endif
