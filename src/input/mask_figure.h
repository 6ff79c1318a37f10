/* From a picture's inks to the silhouette that a person sees in it, with its other readings. */
#ifndef INPUT_MASK_FIGURE_H
#define INPUT_MASK_FIGURE_H

#include "input/mask_bitmap.h"
#include "input/picture_protocol.h"

/* Uses up the INK_FIRST layer. */
Mask *figure_find(Bitmap *const layers[INK_LAYER_COUNT], PaintOrigin origin, Error *error);

/* A text drawing is taken as it is; this gives it the variant that --mask-fill asks for. */
bool figure_add_filled(Mask *drawing, Error *error);

#endif
