/* Draws a page description with Cairo, for the formats that Cairo writes. */
#ifndef OUTPUT_CANVAS_H
#define OUTPUT_CANVAS_H

#include "base/sink.h"
#include "output/canvas_path.h"
#include "output/canvas_picture.h"
#include "output/typesetter.h"

typedef struct {
    cairo_t *cairo;
    Typesetter *typesetter;
    PictureStore *pictures; /* from canvas_create_store() */
} Painter;

/* Draws the page with the corner of its sheet, bleed and all, at the origin. The context's state is
 * left as found. Links and bookmarks are for the format to add. */
bool canvas_draw(const Painter *painter, const Page *page, Error *error);

/* Draws only what lies beneath one of its items, with the corner of the trim at the origin. */
bool canvas_draw_beneath(const Painter *painter, const Page *page, const Item *item, Error *error);

/* The context takes the surface over. */
cairo_t *canvas_create_context(cairo_surface_t *surface);

/* A cairo_write_func_t for a Sink. */
cairo_status_t canvas_write(void *sink, const unsigned char *bytes, unsigned size);

bool canvas_check(cairo_status_t status, Error *error);

/* Finishes and destroys the context and its surface, and returns whether both are sound. With
 * `drawn` false it only tidies up, and leaves the error as it is. */
bool canvas_finish(cairo_t *cairo, bool drawn, Error *error);

#endif
