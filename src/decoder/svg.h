/* Drawing an SVG. */
#ifndef DECODER_SVG_H
#define DECODER_SVG_H

#include "decoder/source.h"

/* Sets the width and height of its viewport, as a browser would have them. */
void svg_measure(RsvgHandle *svg, PictureFacts *facts);

/* Draws the part within `facts->ink` over the whole of `image`. */
bool svg_draw(RsvgHandle *svg, const PictureFacts *facts, cairo_surface_t *image, Error *error);

/* Tries it: whether it goes into a PDF quickly, as paths alone. */
bool svg_is_vector(RsvgHandle *svg, const PictureFacts *facts);

/* The pixels that release 1 took its mask from. Printed codes depend on them. */
GdkPixbuf *svg_draw_as_first(RsvgHandle *svg, Error *error);

/* How much of the width and height those are sure to show, from 0 to 1. Without a viewBox it may
 * be less than all, as release 1 took 90 pixels for an inch. */
double svg_share_shown_first(RsvgHandle *svg);

#endif
