/* Paths, pens and transforms in Cairo's terms. */
#ifndef OUTPUT_CANVAS_PATH_H
#define OUTPUT_CANVAS_PATH_H

#include <cairo.h>

#include "page/page.h"

/* Whether the context writes a PDF or an SVG. */
bool canvas_is_vector(cairo_t *cairo);

/* In place of the current path. */
void canvas_set_path(cairo_t *cairo, Path path);
void canvas_set_color(cairo_t *cairo, Color color);
void canvas_set_pen(cairo_t *cairo, Pen pen);
void canvas_transform(cairo_t *cairo, Transform transform);

/* The item is a stroke, a fill or a clip. `for_vector` says that it ends up in a PDF or an SVG. */
void canvas_paint_path(cairo_t *cairo, const Page *page, const Item *item, bool for_vector);

#endif
