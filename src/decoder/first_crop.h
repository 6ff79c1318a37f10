/* From a picture to its ink at a workable size. Each is NULL when memory runs out. */
#ifndef DECODER_FIRST_CROP_H
#define DECODER_FIRST_CROP_H

#include "decoder/first_ink.h"

/* ink_find(), less any dark rule round the picture. */
Bitmap *ink_find_unframed(GdkPixbuf *picture, Background *background);

/* Trims and reduces the ink, and tells figure from ground where the crop is tight. */
Bitmap *ink_crop(const Bitmap *ink, Background background);

#endif
