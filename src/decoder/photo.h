/* A drawing in a photo, where the light is uneven and a table may show round the paper. */
#ifndef DECODER_PHOTO_H
#define DECODER_PHOTO_H

#include "decoder/first_ink.h"

/* The drawing's ink. NULL if this is no such photo, or `ink`, found by one threshold, will do. */
Bitmap *photo_find_drawing(const GdkPixbuf *picture, const Bitmap *ink, Background background);

#endif
