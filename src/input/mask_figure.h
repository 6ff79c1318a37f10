/* From a picture's ink to the silhouette that a person sees in it. */
#ifndef INPUT_MASK_FIGURE_H
#define INPUT_MASK_FIGURE_H

#include "grid/mask.h"
#include "input/mask_ink.h"

/* How much to cut off each side when the "background" is only a dark rule round the picture, as in
 * a screenshot or a scan. Otherwise 0. */
uint32_t figure_frame(const Bitmap *ink, Background background);

/* Wipes off dust, tells figure from ground in a tight crop, and fills in a line drawing. */
Mask *figure_find(const Bitmap *ink, Background background, Error *error);

#endif
