#include "decoder/svg.h"

#include <cairo-pdf.h>
#include <errno.h>
#include <time.h>

enum {
    DPI = 96,
    FIRST_DPI = 90,
    TRIAL_POINTS = 500,
    TRIAL_BYTES = 4 << 20,
    TRIAL_TICKS = CLOCKS_PER_SEC / 2,
};

/* A drawing that states no size is as large as its ink. */
static bool measure_ink(RsvgHandle *svg, double *width, double *height)
{
    RsvgRectangle ink;
    if (!rsvg_handle_get_geometry_for_layer(svg, NULL, &(RsvgRectangle){0, 0, INK_SIDE, INK_SIDE},
                                            &ink, NULL, NULL))
        return false;
    *width = ink.x + ink.width;
    *height = ink.y + ink.height;
    return true;
}

static bool find_view_box(RsvgHandle *svg, RsvgRectangle *box)
{
    gboolean has_box;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_box, box);
    return has_box;
}

void svg_measure(RsvgHandle *svg, PictureFacts *facts)
{
    rsvg_handle_set_dpi(svg, DPI);
    RsvgRectangle box = {0};
    if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, &box.width, &box.height) &&
        !find_view_box(svg, &box))
        measure_ink(svg, &box.width, &box.height);
    const bool has_size = box.width > 0 && box.height > 0; /* if not, it comes out blank */
    facts->width = has_size ? box.width : 1;
    facts->height = has_size ? box.height : 1;
}

/* librsvg leaves out what it has no memory for, and only errno tells. */
static bool check_drawn(bool is_drawn, Error *error)
{
    if (errno == ENOMEM)
        return picture_no_memory(error);
    return is_drawn ||
           error_request(error, "this SVG picture is too intricate, or damaged; save it as PNG");
}

static bool render(RsvgHandle *svg, const PictureFacts *facts, cairo_surface_t *surface,
                   double width, double height)
{
    const PictureBounds *ink = &facts->ink;
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, width / (ink->right - ink->left), height / (ink->bottom - ink->top));
    cairo_translate(cairo, -ink->left, -ink->top);
    rsvg_handle_set_dpi(svg, DPI);
    const RsvgRectangle viewport = {0, 0, facts->width, facts->height};
    const bool is_drawn = rsvg_handle_render_document(svg, cairo, &viewport, NULL);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);
    return is_drawn;
}

bool svg_draw(RsvgHandle *svg, const PictureFacts *facts, cairo_surface_t *image, Error *error)
{
    return check_drawn(render(svg, facts, image, cairo_image_surface_get_width(image),
                              cairo_image_surface_get_height(image)),
                       error);
}

static cairo_status_t keep_bytes(void *kept, const unsigned char *bytes, unsigned size)
{
    const GByteArray *pdf = g_byte_array_append(kept, bytes, size);
    return pdf->len < TRIAL_BYTES ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* What librsvg or Cairo turn into a bitmap costs more at a larger size, which no trial can bound.
 */
bool svg_is_vector(RsvgHandle *svg, const PictureFacts *facts)
{
    static const char bitmap[] = "/Subtype /Image";
    if (clock() > 2 * TRIAL_TICKS) /* slow once already */
        return false;

    const clock_t start = clock();
    g_autoptr(GByteArray) pdf = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(keep_bytes, pdf, TRIAL_POINTS, TRIAL_POINTS);
    bool is_drawn = render(svg, facts, surface, TRIAL_POINTS, TRIAL_POINTS);
    cairo_surface_finish(surface);
    is_drawn = is_drawn && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return is_drawn && clock() - start < TRIAL_TICKS &&
           !memmem(pdf->data, pdf->len, bitmap, strlen(bitmap));
}

static void fit_first_size(int *width, int *height, void *unused G_GNUC_UNUSED)
{
    const int64_t longer = MAX(MAX(*width, *height), 1);
    *width = MAX(1, (int64_t)*width * INK_SIDE / longer);
    *height = MAX(1, (int64_t)*height * INK_SIDE / longer);
}

/* These are the calls of gdk-pixbuf's SVG loader. Their successors round sizes differently. */
GdkPixbuf *svg_draw_as_first(RsvgHandle *svg, Error *error)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    rsvg_handle_set_size_callback(svg, fit_first_size, NULL, NULL);
    GdkPixbuf *pixels = rsvg_handle_get_pixbuf(svg);
    G_GNUC_END_IGNORE_DEPRECATIONS
    return check_drawn(pixels != NULL, error) ? pixels : NULL;
}

double svg_share_shown_first(RsvgHandle *svg)
{
    gboolean has_box;
    RsvgLength width, height;
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, &width, NULL, &height, &has_box, NULL);
    if (has_box || (width.unit == RSVG_UNIT_PX && height.unit == RSVG_UNIT_PX))
        return 1;
    return width.unit == RSVG_UNIT_PERCENT ? 0 : (double)FIRST_DPI / DPI;
}
