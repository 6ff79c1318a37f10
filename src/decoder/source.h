/* The picture, read from the caller. */
#ifndef DECODER_SOURCE_H
#define DECODER_SOURCE_H

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <stdio.h>

#include "input/picture_protocol.h"

typedef struct {
    RsvgHandle *svg;   /* or else: */
    GdkPixbuf *pixels; /* a JPEG is upright already */
    unsigned png_orientation;
} Source;

bool source_read(Source *source, const DecoderRequest *request, FILE *file, Error *error);

/* Turns a PNG as its EXIF says. */
bool source_turn_upright(Source *source, Error *error);

#endif
