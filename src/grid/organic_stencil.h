/* A working copy of a mask, with pixels of a size that suits the cells. */
#ifndef GRID_ORGANIC_STENCIL_H
#define GRID_ORGANIC_STENCIL_H

#include "grid/organic_border.h"

typedef struct {
    int64_t width, height; /* with a blank pixel on every side */
    uint8_t *ink;          /* row by row */
    Spot span;             /* of all but those blank pixels */
    uint32_t grain;        /* how many pixels long the steps of the mask's staircases are */
} Stencil;

/* Both are false when out of memory. Free `ink` either way. */
bool stencil_cut(Stencil *stencil, const Mask *mask, Spot span);
bool stencil_keep_largest_piece(Stencil *stencil, uint32_t *percent_lost);

static inline int64_t stencil_pixel(const Stencil *stencil)
{
    return stencil->span.x / (stencil->width - 2);
}

/* Inks a disc, moved inward if it would stick out. */
void stencil_stamp(Stencil *stencil, Spot centre, int64_t radius);

/* Adds the smoothed edges of the ink to a border, but for the holes that are smaller than a square
 * with this side. False when out of memory. */
bool stencil_trace(const Stencil *stencil, int64_t least_hole, Border *border);

#endif
