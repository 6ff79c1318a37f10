/* Which pixels of a picture are ink, and which are background. */
#ifndef DECODER_FIRST_INK_H
#define DECODER_FIRST_INK_H

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "input/mask_bitmap.h"

typedef enum {
    BACKGROUND_CLEAR, /* transparent, so beyond doubt */
    BACKGROUND_LIGHT, /* the commonest colour at the edge, which a tight crop may make the figure's
                       */
    BACKGROUND_DARK,
} Background;

/* 1 where a pixel stands out from the background, else 0. NULL when memory runs out. */
Bitmap *ink_find(const GdkPixbuf *picture, Background *background);

#endif
