/* The drawing operators of a press file's pages and glyphs.
 *
 * libharu's own drawing calls cannot fill a form in version 2.3, and they leave every page
 * uncompressed in memory until the file is saved. These are compressed as each stream ends. */
#ifndef OUTPUT_PRESS_STREAM_H
#define OUTPUT_PRESS_STREAM_H

#include <glib.h>
#include <hpdf.h>

#include "base/transform.h"

/* Failures stick in the libharu document, so drawing needs no checks. */
typedef struct {
    HPDF_Stream draft;
    GChecksum *checksum; /* of every operator so far */
} PressStream;

void press_stream_open(PressStream *stream, HPDF_Doc pdf);
void press_stream_close(PressStream *stream);

/* Writes the operands, then the operator. */
void press_stream_put(PressStream *stream, const double *operands, size_t count, const char *name);

#define PRESS_OPERATOR(stream, name, ...)                                                          \
    press_stream_put(stream, (const double[]){__VA_ARGS__},                                        \
                     sizeof((const double[]){__VA_ARGS__}) / sizeof(double), name)

/* An operator with no numbers. */
static inline void press_stream_word(PressStream *stream, const char *name)
{
    press_stream_put(stream, NULL, 0, name);
}

/* Applies to what follows. */
void press_stream_transform(PressStream *stream, Transform transform);

/* Moves the operators into a stream object, and starts afresh. */
void press_stream_end(PressStream *stream, HPDF_Dict object);

/* A PDF rectangle. */
HPDF_Array press_box(HPDF_Doc pdf, Box box);

#endif
