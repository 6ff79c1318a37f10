/* Holds a silhouette together on a coarse grid. */
#ifndef INPUT_MASK_STURDY_H
#define INPUT_MASK_STURDY_H

#include "input/mask_stencil.h"

/* A new stencil in which thin lines are thickened to this radius, and pieces that lie close are
 * joined by bridges of it. Free it with g_free(). */
Bitmap *sturdy_create(const Bitmap *figure, unsigned radius);

#endif
