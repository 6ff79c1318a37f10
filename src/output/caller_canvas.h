/* Draws a page on a Cairo context that belongs to someone else. */
#ifndef OUTPUT_CALLER_CANVAS_H
#define OUTPUT_CALLER_CANVAS_H

#include "output/canvas.h"

/* The page's top left corner goes at `origin`. The context's state and path are left as found. */
bool caller_canvas_draw(cairo_t *cairo, const Page *page, Point origin, Typesetter *typesetter,
                        Error *error);

#endif
