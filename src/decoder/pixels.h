/* A picture as it goes on a page. */
#ifndef DECODER_PIXELS_H
#define DECODER_PIXELS_H

#include "decoder/source.h"

/* The replies to DECODE_FACTS and DECODE_PIXELS. */
GBytes *pixels_measure(Source *source, Error *error);
GBytes *pixels_draw(Source *source, const DecoderRequest *request, Error *error);

/* The whole of an SVG as a browser shows it, INK_SIDE pixels along its longer side. Sets the width
 * and height in `facts`. */
GdkPixbuf *pixels_of_svg(RsvgHandle *svg, PictureFacts *facts, Error *error);

#endif
