#include "output/pdf_stream.h"

#include <string.h>

#include "output/canvas.h"

static const char OPENING[] = "\n   /XObject <<";

/* The list reads " /x6 6 0 R /x7 7 0 R /x6 6 0 R ". */
static void blank_repeats(char *list)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char *entry = strchr(list, '/'); entry; entry = strchr(entry + 1, '/')) {
        const size_t length = 1 + strcspn(entry + 1, "/");
        if (!g_hash_table_add(seen, g_strndup(entry, length)))
            memset(entry, ' ', length);
    }
}

void pdf_stream_clear(PdfStream *stream)
{
    if (stream->list)
        g_string_free(stream->list, TRUE);
    *stream = (PdfStream){.sink = stream->sink};
}

cairo_status_t pdf_stream_write(void *context, const unsigned char *bytes, unsigned size)
{
    PdfStream *stream = context;
    unsigned written = 0;
    for (unsigned i = 0; i < size; i++) {
        const char byte = (char)bytes[i];
        if (stream->list && byte != '>') {
            g_string_append_c(stream->list, byte);
            written = i + 1;
        } else if (stream->list) {
            blank_repeats(stream->list->str);
            sink_write(stream->sink, stream->list->str, stream->list->len);
            pdf_stream_clear(stream);
        } else if (byte != OPENING[stream->matched]) {
            stream->matched = byte == OPENING[0];
        } else if (++stream->matched == strlen(OPENING)) {
            sink_write(stream->sink, bytes + written, i + 1 - written);
            written = i + 1;
            stream->list = g_string_new(NULL);
        }
    }
    return canvas_write(stream->sink, bytes + written, size - written);
}
