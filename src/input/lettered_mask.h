/* A silhouette in the shape of words. */
#ifndef INPUT_LETTERED_MASK_H
#define INPUT_LETTERED_MASK_H

#include "grid/mask.h"

/* From our own alphabet if it has every letter, and so the same on every machine; otherwise from
 * the installed fonts. */
Mask *lettered_mask_create(const char *text, Error *error);

#endif
