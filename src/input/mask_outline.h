/* Filling a line drawing, and telling one from a solid shape with holes. All are stencils. */
#ifndef INPUT_MASK_OUTLINE_H
#define INPUT_MASK_OUTLINE_H

#include "input/mask_stencil.h"

/* The ink and all that it encloses, even where its line has a gap. Free it with g_free(). */
Bitmap *outline_fill(const Bitmap *ink);

/* Whether a person would take the ink for the outline of `filled`. */
bool outline_is_meant(const Bitmap *ink, const Bitmap *filled);

/* Whether it is a row of letters, which need their holes. */
bool outline_is_lettering(const Bitmap *ink);

#endif
