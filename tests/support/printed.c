#include "support/printed.h"

#include <glib/gstdio.h>
#include <stdio.h>

#include "output/caller_canvas.h"
#include "output/press.h"
#include "support/unit.h"

typedef struct {
    Draw draw;
    const void *subject;
} Drawing;

static bool draw_page(void *context, size_t index G_GNUC_UNUSED, Page *page,
                      Error *error G_GNUC_UNUSED)
{
    const Drawing *drawing = context;
    page_reset(page, (Point){PRINTED_SIDE, PRINTED_SIDE});
    drawing->draw(page, drawing->subject);
    return true;
}

static bool append(void *array, const void *bytes, size_t size)
{
    return g_byte_array_append(array, bytes, size);
}

GBytes *printed_file(Writer writer, size_t pages, Draw draw, const void *subject)
{
    const Format *const writers[] = {&format_pdf, &format_press, &format_svg, &format_png};
    g_autoptr(Typesetter) typesetter = typesetter_create();
    const Content content = {.page_count = pages,
                             .draw_page = draw_page,
                             .context = &(Drawing){draw, subject},
                             .title = "",
                             .author = "",
                             .has_links = true,
                             .dpi = 72 * PRINTED_PIXELS,
                             .typesetter = typesetter};
    Error error;
    GByteArray *file = g_byte_array_new();
    Sink *sink = sink_create_callback(append, file, &error);
    if (!writers[writer]->write(&content, sink, &error) || !sink_commit(sink, &error))
        fail_msg("%s", error.message);
    sink_destroy(sink);
    return g_byte_array_free_to_bytes(file);
}

GBytes *printed_through(GBytes *file, const char *command)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    g_file_set_contents_full(path, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file),
                             G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *script = g_strdup_printf("set -- %s; exec <\"$1\"; %s", quoted, command);
    FILE *pipe = popen(script, "r");
    GByteArray *output = g_byte_array_new();
    guint8 block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, pipe)) > 0;)
        g_byte_array_append(output, block, size);
    assert_int_equal(pclose(pipe), 0);
    g_unlink(path);
    return g_byte_array_free_to_bytes(output);
}

static cairo_surface_t *draw_as_caller(Draw draw, const void *subject)
{
    g_autoptr(Typesetter) typesetter = typesetter_create();
    g_autoptr(Page) page = page_create(typesetter_measurer(typesetter));
    Error error;
    draw_page(&(Drawing){draw, subject}, 0, page, &error);
    const Box sheet = page_sheet(page);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)sheet.width * PRINTED_PIXELS, (int)sheet.height * PRINTED_PIXELS);
    cairo_t *cairo = cairo_create(image);
    canvas_set_color(cairo, COLOR_WHITE);
    cairo_paint(cairo);
    cairo_scale(cairo, PRINTED_PIXELS, PRINTED_PIXELS);
    assert_true(caller_canvas_draw(cairo, page, (Point){0, 0}, typesetter, &error));
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

static cairo_status_t read_png(void *cursor, unsigned char *bytes, unsigned size)
{
    const unsigned char **from = cursor;
    memcpy(bytes, *from, size);
    *from += size;
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *printed_view(Writer writer, GBytes *file)
{
    static const char *const viewers[] = {[AS_PDF] = "pdftoppm -r 144 -png -",
                                          [AS_PRESS] = "pdftoppm -r 144 -png -",
                                          [AS_SVG] = "rsvg-convert -d 144 -p 144 -b white",
                                          [AS_PNG] = "cat"};
    g_autoptr(GBytes) png = printed_through(file, viewers[writer]);
    const unsigned char *cursor = g_bytes_get_data(png, NULL);
    return cairo_image_surface_create_from_png_stream(read_png, &cursor);
}

cairo_surface_t *printed_image(Writer writer, Draw draw, const void *subject)
{
    if (writer == AS_CALLER)
        return draw_as_caller(draw, subject);
    g_autoptr(GBytes) file = printed_file(writer, 1, draw, subject);
    return printed_view(writer, file);
}

static Color pixel_at(cairo_surface_t *image, int x, int y)
{
    const void *row =
        cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
    return ((const uint32_t *)row)[x] & COLOR_WHITE;
}

Color printed_color(cairo_surface_t *image, double x, double y)
{
    return pixel_at(image, (int)(x * PRINTED_PIXELS), (int)(y * PRINTED_PIXELS));
}

Box printed_ink(cairo_surface_t *image)
{
    const double side = 1.0 / PRINTED_PIXELS;
    Box ink = {0};
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
            const Box pixel = {x * side, y * side, side, side};
            if (!colors_agree(pixel_at(image, x, y), COLOR_WHITE))
                ink = box_is_empty(ink) ? pixel : box_union(ink, pixel);
        }
    }
    return ink;
}

size_t count_in(GBytes *file, const char *text)
{
    size_t size, count = 0;
    const char *at = g_bytes_get_data(file, &size), *end = at + size;
    for (; size > 0 && (at = memmem(at, end - at, text, strlen(text))); at++)
        count++;
    return count;
}

bool colors_agree(Color a, Color b)
{
    const Rgb one = color_split(a), other = color_split(b);
    return fabs(one.red - other.red) < 0.16 && fabs(one.green - other.green) < 0.16 &&
           fabs(one.blue - other.blue) < 0.16;
}

bool boxes_agree(Box a, Box b, double tolerance)
{
    return fabs(a.x - b.x) <= tolerance && fabs(a.y - b.y) <= tolerance &&
           fabs(a.x + a.width - b.x - b.width) <= tolerance &&
           fabs(a.y + a.height - b.y - b.height) <= tolerance;
}
