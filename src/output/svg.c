/* One page as SVG, at its true size. */
#include <cairo-svg.h>
#include <string.h>

#include "output/canvas.h"
#include "output/format.h"

typedef struct {
    Sink *sink;
    bool at_surface_number;
} Stream;

/* Cairo 1.16 numbers the page's group by how many surfaces the process has made, and starts a new
 * call at the number. Dropping it makes a page the same bytes in every run. */
static cairo_status_t write_unnumbered(void *context, const unsigned char *bytes, unsigned size)
{
    static const char opening[] = "id=\"surface";
    const size_t length = sizeof opening - 1;
    Stream *stream = context;
    for (; size > 0 && stream->at_surface_number && g_ascii_isdigit(*bytes); size--)
        bytes++;
    if (size == 0)
        return CAIRO_STATUS_SUCCESS;
    stream->at_surface_number = size >= length && !memcmp(bytes + size - length, opening, length);
    return canvas_write(stream->sink, bytes, size);
}

static bool write_svg(const Content *content, Sink *sink, Error *error)
{
    g_autoptr(Page) page = page_create(typesetter_measurer(content->typesetter));
    if (!content->draw_page(content->context, 0, page, error))
        return false;

    const Box sheet = page_sheet(page);
    Stream stream = {.sink = sink};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(write_unnumbered, &stream, sheet.width, sheet.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    cairo_t *cairo = canvas_create_vector(surface);
    return canvas_finish(cairo, canvas_draw(cairo, page, content->typesetter, error), error);
}

const Format format_svg = {"svg", "image/svg+xml", HOLDS_ONE_PAGE, write_svg};
