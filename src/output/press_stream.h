/* The content of a press file's pages, forms and images, compressed as it comes. */
#ifndef OUTPUT_PRESS_STREAM_H
#define OUTPUT_PRESS_STREAM_H

#include <glib.h>
#include <zlib.h>

#include "base/transform.h"
#include "output/haru.h"

/* Failures stick in the libharu document, so drawing needs no checks. */
typedef struct {
    HPDF_Stream draft;
    z_stream deflater;
    GChecksum *checksum; /* of all that was written */
} PressStream;

void press_stream_open(PressStream *stream, HPDF_Doc pdf);
void press_stream_close(PressStream *stream);

void press_stream_write(PressStream *stream, const void *bytes, size_t size);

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

/* Moves the content into a stream object, and starts afresh. */
void press_stream_end(PressStream *stream, HPDF_Dict object);

#endif
