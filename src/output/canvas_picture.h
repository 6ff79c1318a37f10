/* Pictures in Cairo's terms. Each becomes a surface, which Cairo writes once to a PDF or an SVG
 * however often it is painted. */
#ifndef OUTPUT_CANVAS_PICTURE_H
#define OUTPUT_CANVAS_PICTURE_H

#include <cairo.h>

#include "output/picture_store.h"

/* For the pages of one file. */
PictureStore *canvas_create_store(void);

bool canvas_paint_picture(cairo_t *cairo, const Item *item, PictureStore *store, Error *error);

#endif
