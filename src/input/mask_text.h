/* A silhouette typed as rows of characters. */
#ifndef INPUT_MASK_TEXT_H
#define INPUT_MASK_TEXT_H

#include "grid/mask.h"

/* `text` is what text_decode() gives. Each character is one square of the picture. */
Mask *mask_from_text(const char *text, Error *error);

#endif
