/* One page as SVG, at its true size. */
#include <cairo-svg.h>
#include <string.h>

#include "output/format.h"
#include "output/vector_canvas.h"

/* Cairo names a surface by how many the process has made, as in id="image57" and href="#image57".
 * Numbering them afresh on the way out makes a page the same bytes in every run. */
static const char *const NUMBERED[] = {"surface", "image", "source-", NULL};

typedef struct {
    Sink *sink;
    GHashTable *numbers;         /* from Cairo's to ours */
    char word[sizeof "surface"]; /* since the last quote or hash, while it fits */
    size_t length;
    bool in_number;
    unsigned number;
} Stream;

static void write_number(Stream *stream)
{
    void *theirs = GUINT_TO_POINTER(stream->number);
    if (!g_hash_table_contains(stream->numbers, theirs))
        g_hash_table_insert(stream->numbers, theirs,
                            GUINT_TO_POINTER(g_hash_table_size(stream->numbers) + 1));
    g_autofree char *ours =
        g_strdup_printf("%u", GPOINTER_TO_UINT(g_hash_table_lookup(stream->numbers, theirs)));
    sink_write(stream->sink, ours, strlen(ours));
    stream->in_number = false;
    stream->number = 0;
}

/* Takes the next byte, and says whether it is a digit of a surface's number. */
static bool is_numbering(Stream *stream, char byte)
{
    if (byte == '"' || byte == '#') {
        stream->length = 0;
    } else if (stream->length < sizeof stream->word) {
        stream->word[stream->length] = '\0';
        if (g_ascii_isdigit(byte) && g_strv_contains(NUMBERED, stream->word))
            return true;
        stream->word[stream->length++] = byte;
    }
    return false;
}

static cairo_status_t write_renumbered(void *context, const unsigned char *bytes, unsigned size)
{
    Stream *stream = context;
    unsigned written = 0;
    for (unsigned i = 0; i < size; i++) {
        if (is_numbering(stream, (char)bytes[i])) {
            sink_write(stream->sink, bytes + written, i - written);
            written = i + 1;
            stream->in_number = true;
            stream->number = stream->number * 10 + (bytes[i] - '0');
        } else if (stream->in_number) {
            write_number(stream);
        }
    }
    return canvas_write(stream->sink, bytes + written, size - written);
}

static bool write_svg(const Content *content, Sink *sink, Error *error)
{
    g_autoptr(Page) page = page_create(typesetter_measurer(content->typesetter));
    if (!content->draw_page(content->context, 0, page, error))
        return false;

    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    Stream stream = {.sink = sink, .numbers = numbers};
    VectorCanvas *canvas = vector_canvas_create(cairo_svg_surface_create_for_stream,
                                                page_sheet(page), write_renumbered, &stream);
    const Painter painter = vector_canvas_painter(canvas, content->typesetter);
    cairo_svg_surface_set_document_unit(cairo_get_target(painter.cairo), CAIRO_SVG_UNIT_PT);
    const bool drawn =
        canvas_draw(&painter, page, error) && vector_canvas_show_page(canvas, page, error);
    return vector_canvas_finish(canvas, drawn, error);
}

const Format format_svg = {"svg", "image/svg+xml", HOLDS_ONE_PAGE, write_svg};
