/* The plain part of SVG that the built-in art keeps to, and which a press can print as paths: a
 * view box that holds `g`, `path`, `circle`, `ellipse` and `rect`, with transforms, flat fills and
 * round strokes given as attributes. */
#ifndef PICTURE_SVG_DRAWING_H
#define PICTURE_SVG_DRAWING_H

#include "page/picture.h"

/* NULL if it is blank, large, or anything else at all: that is for librsvg to draw or refuse. */
Picture *svg_read_drawing(const char *name, const char *text, size_t size);

#endif
