/* What a picture's bytes tell without being decoded. */
#ifndef INPUT_PICTURE_HEADER_H
#define INPUT_PICTURE_HEADER_H

#include "input/picture_file.h"

/* What there is to decode, or NULL if it is no picture. */
GBytes *picture_identify(GBytes *file, PictureKind *kind, Error *error);

/* Whether the file is meant as a picture, even a damaged one. */
bool picture_is_meant(GBytes *file);

/* The loaders let a file that stops early pass, with the rest of its pixels made up. */
bool picture_is_whole(PictureKind kind, GBytes *file);

/* The orientation, 1 to 8, in a PNG's EXIF chunk, which gdk-pixbuf does not read. 1 is upright. */
unsigned picture_png_orientation(GBytes *file);

#endif
