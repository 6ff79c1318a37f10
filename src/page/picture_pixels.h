/* A picture from a file, as pixels in each ink. */
#ifndef PAGE_PICTURE_PIXELS_H
#define PAGE_PICTURE_PIXELS_H

#include "page/picture.h"

enum { PRINT_DPI = 300 };

/* How many pixels the file has along the picture's longer side; INFINITY for an SVG. */
double picture_own_side(const Picture *picture);

/* How many to take along that side when `wanted` would do. Every small use gets the same, so that
 * one copy serves them all. It is fewer only if the picture has no more, or they would not fit. */
uint32_t picture_choose_side(PictureForm form, double wanted);

/* With that many along its longer side. Errors name the picture. Free them with g_free(). */
PicturePixels *picture_pixels(PictureForm form, uint32_t side, Error *error);

/* A pixel's colour when it lies on this ground. */
Color pixel_on_ground(uint32_t argb, Color ground);

#endif
