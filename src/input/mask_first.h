/* The silhouette that release 1 saw in a picture's ink. */
#ifndef INPUT_MASK_FIRST_H
#define INPUT_MASK_FIRST_H

#include "input/mask_bitmap.h"

/* Wipes off dust and fills in a thin outline, in place. True if it filled one. */
bool first_reading(Bitmap *ink);

#endif
