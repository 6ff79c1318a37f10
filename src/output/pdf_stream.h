/* Cairo's PDF on its way to a Sink.
 *
 * Cairo lists a picture among a page's resources once for each use, and a dictionary may not repeat
 * a key. The repeats become spaces, so that every offset in the file stays true. */
#ifndef OUTPUT_PDF_STREAM_H
#define OUTPUT_PDF_STREAM_H

#include <cairo.h>
#include <glib.h>

#include "base/sink.h"

/* Starts with only its sink set. */
typedef struct {
    Sink *sink;
    size_t matched; /* of the words that open such a list */
    GString *list;  /* while one is passing */
} PdfStream;

/* A cairo_write_func_t, whose context is a PdfStream. */
cairo_status_t pdf_stream_write(void *context, const unsigned char *bytes, unsigned size);

void pdf_stream_clear(PdfStream *stream);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PdfStream, pdf_stream_clear)

#endif
