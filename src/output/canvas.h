/* Draws a page description with Cairo, for the formats that Cairo writes. */
#ifndef OUTPUT_CANVAS_H
#define OUTPUT_CANVAS_H

#include <cairo.h>

#include "base/sink.h"
#include "output/typesetter.h"

/* In place of the current path. */
void canvas_set_path(cairo_t *cairo, Path path);
void canvas_set_pen(cairo_t *cairo, Pen pen);

/* Draws the page with the corner of its sheet, bleed and all, at the origin. The context's state is
 * left as found. Links and bookmarks are for the format to add. */
bool canvas_draw(cairo_t *cairo, const Page *page, Typesetter *typesetter, Error *error);

/* A context for a PDF or SVG surface, which it takes over. */
cairo_t *canvas_create_vector(cairo_surface_t *surface);

/* A cairo_write_func_t for a Sink. */
cairo_status_t canvas_write(void *sink, const unsigned char *bytes, unsigned size);

bool canvas_check(cairo_status_t status, Error *error);

/* Finishes and destroys the context and its surface, and returns whether both are sound. With
 * `drawn` false it only tidies up, and leaves the error as it is. */
bool canvas_finish(cairo_t *cairo, bool drawn, Error *error);

#endif
