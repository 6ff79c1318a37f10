/* A PDF or SVG surface whose work can be given up at any time.
 *
 * Cairo only records what is drawn on one. It does the work when the page is shown, in one call
 * that takes seconds for millions of walls and cannot be interrupted. So a large page is shown on a
 * thread of its own. If the job stops meanwhile, that thread is left to end by itself, and frees
 * the canvas. */
#ifndef OUTPUT_VECTOR_CANVAS_H
#define OUTPUT_VECTOR_CANVAS_H

#include "output/canvas.h"

typedef struct VectorCanvas VectorCanvas;

typedef cairo_surface_t *CreateSurface(cairo_write_func_t write, void *context, double width,
                                       double height);

/* `write` is called only on the caller's thread, and never after vector_canvas_finish(). */
VectorCanvas *vector_canvas_create(CreateSurface *create, Box sheet, cairo_write_func_t write,
                                   void *context);

/* It lasts as long as the canvas. */
Painter vector_canvas_painter(const VectorCanvas *canvas, Typesetter *typesetter);

/* Ends a page that has been drawn. After a failure, the canvas can only be finished. */
bool vector_canvas_show_page(VectorCanvas *canvas, const Page *page, Error *error);

/* As canvas_finish(), and frees the canvas. */
bool vector_canvas_finish(VectorCanvas *canvas, bool drawn, Error *error);

#endif
