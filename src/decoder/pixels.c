#include "decoder/pixels.h"

#include <math.h>

#include "decoder/svg.h"

enum { ALPHA = 3, FAINTEST = 4, PAPER_WHITE = 245 };

static cairo_surface_t *surface_over(void *argb, int width, int height)
{
    return cairo_image_surface_create_for_data(argb, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
}

/* In place, from Cairo's words with their colour multiplied by alpha to gdk-pixbuf's bytes. */
static void argb_to_rgba(uint8_t *pixel)
{
    uint32_t argb;
    memcpy(&argb, pixel, sizeof argb);
    const uint32_t alpha = argb >> 24;
    for (int c = 0; c < ALPHA; c++)
        pixel[c] = alpha ? ((argb >> (16 - 8 * c) & 0xff) * UINT8_MAX + alpha / 2) / alpha : 0;
    pixel[ALPHA] = alpha;
}

static uint32_t rgba_to_argb(const uint8_t *pixel, bool has_alpha)
{
    const uint32_t alpha = has_alpha ? pixel[ALPHA] : UINT8_MAX;
    uint32_t argb = alpha;
    for (int c = 0; c < ALPHA; c++)
        argb = argb << 8 | (pixel[c] * alpha + UINT8_MAX / 2) / UINT8_MAX;
    return argb;
}

GdkPixbuf *pixels_of_svg(RsvgHandle *svg, PictureFacts *facts, Error *error)
{
    svg_measure(svg, facts);
    facts->ink = (PictureBounds){0, 0, facts->width, facts->height};
    const double scale = INK_SIDE / MAX(facts->width, facts->height);
    const int width = MAX(1, lround(facts->width * scale));
    const int height = MAX(1, lround(facts->height * scale));

    GdkPixbuf *pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, width, height);
    if (!pixels) {
        picture_no_memory(error);
        return NULL;
    }
    gdk_pixbuf_fill(pixels, 0);
    uint8_t *bytes = gdk_pixbuf_get_pixels(pixels);
    if (!svg_draw(svg, facts, surface_over(bytes, width, height), error))
        return NULL;
    for (int at = 0; at < width * height; at++)
        argb_to_rgba(&bytes[4 * at]);
    return pixels;
}

typedef struct {
    int left, top, right, bottom; /* the last two are just past the ink, or 0 */
    uint64_t opaque;              /* how many pixels are */
} Extent;

static Extent find_extent(const GdkPixbuf *pixels, bool white_counts)
{
    const int depth = gdk_pixbuf_get_n_channels(pixels), width = gdk_pixbuf_get_width(pixels);
    Extent extent = {.left = INT_MAX, .top = INT_MAX};
    for (int y = 0; y < gdk_pixbuf_get_height(pixels); y++) {
        const uint8_t *pixel =
            gdk_pixbuf_read_pixels(pixels) + (size_t)y * gdk_pixbuf_get_rowstride(pixels);
        for (int x = 0; x < width; x++, pixel += depth) {
            const int alpha = depth > ALPHA ? pixel[ALPHA] : UINT8_MAX;
            extent.opaque += alpha == UINT8_MAX;
            if (alpha < FAINTEST ||
                (!white_counts && MIN(MIN(pixel[0], pixel[1]), pixel[2]) >= PAPER_WHITE))
                continue;
            extent.left = MIN(extent.left, x);
            extent.top = MIN(extent.top, y);
            extent.right = MAX(extent.right, x + 1);
            extent.bottom = y + 1;
        }
    }
    return extent;
}

static uint64_t extent_area(const Extent *extent)
{
    return (uint64_t)(extent->right - extent->left) * (extent->bottom - extent->top);
}

static bool find_ink(const GdkPixbuf *pixels, PictureFacts *facts, Error *error)
{
    const int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels);
    const uint64_t area = (uint64_t)width * height;
    Extent ink = {0, 0, width, height, area};
    if (gdk_pixbuf_get_has_alpha(pixels))
        ink = find_extent(pixels, true);
    facts->is_opaque = ink.opaque == extent_area(&ink);
    if (ink.opaque == area)
        ink = find_extent(pixels, false);

    const double across = facts->width / width, down = facts->height / height;
    facts->ink =
        (PictureBounds){ink.left * across, ink.top * down, ink.right * across, ink.bottom * down};
    return ink.bottom > 0 || error_request(error, "the picture is blank; choose another");
}

/* The darkest channel of a pixel on white paper, as 0 for none to 255 for full ink. */
static int ink_on_paper(const uint8_t *pixel, bool has_alpha)
{
    const int ink = UINT8_MAX - MIN(MIN(pixel[0], pixel[1]), pixel[2]);
    return has_alpha ? ink * pixel[ALPHA] / UINT8_MAX : ink;
}

/* Whether, in as many tiles as the eye takes in of a marker, under one in a hundred shows. */
static bool is_faint(const GdkPixbuf *pixels, const PictureFacts *facts)
{
    enum { TILES = FAINT_TILES };
    const double across = gdk_pixbuf_get_width(pixels) / facts->width;
    const double down = gdk_pixbuf_get_height(pixels) / facts->height;
    const int left = lround(facts->ink.left * across), top = lround(facts->ink.top * down);
    const int width = lround(facts->ink.right * across) - left;
    const int height = lround(facts->ink.bottom * down) - top;
    const int depth = gdk_pixbuf_get_n_channels(pixels);
    int64_t surplus[TILES * TILES] = {0};
    for (int64_t y = 0; y < height; y++) {
        const uint8_t *pixel = gdk_pixbuf_read_pixels(pixels) +
                               (top + y) * gdk_pixbuf_get_rowstride(pixels) + (size_t)left * depth;
        int64_t *row = &surplus[y * TILES / height * TILES];
        for (int x = 0; x < width; x++, pixel += depth)
            row[x * TILES / width] += ink_on_paper(pixel, depth > ALPHA) - FAINT_BELOW;
    }
    int seen = 0;
    for (int i = 0; i < TILES * TILES; i++)
        seen += surplus[i] > 0;
    return 100 * seen < MIN(width, TILES) * MIN(height, TILES);
}

GBytes *pixels_measure(Source *source, Error *error)
{
    PictureFacts facts = {0};
    if (source->svg) {
        source->pixels = pixels_of_svg(source->svg, &facts, error);
    } else if (source_turn_upright(source, error)) {
        facts.width = gdk_pixbuf_get_width(source->pixels);
        facts.height = gdk_pixbuf_get_height(source->pixels);
    }
    if (!source->pixels || !find_ink(source->pixels, &facts, error))
        return NULL;
    facts.is_faint = is_faint(source->pixels, &facts);
    facts.is_vector = source->svg && svg_is_vector(source->svg, &facts);
    return g_bytes_new(&facts, sizeof facts);
}

static bool scale_into(PicturePixels *out, Source *source, PictureBounds ink, Error *error)
{
    GdkPixbuf *part = gdk_pixbuf_new_subpixbuf(source->pixels, ink.left, ink.top,
                                               ink.right - ink.left, ink.bottom - ink.top);
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(part, out->width, out->height, GDK_INTERP_BILINEAR);
    g_object_unref(part);
    g_clear_object(&source->pixels);
    if (!scaled)
        return picture_no_memory(error);

    const int depth = gdk_pixbuf_get_n_channels(scaled);
    for (size_t y = 0; y < out->height; y++) {
        const uint8_t *row = gdk_pixbuf_read_pixels(scaled) + y * gdk_pixbuf_get_rowstride(scaled);
        for (size_t x = 0; x < out->width; x++)
            out->argb[y * out->width + x] = rgba_to_argb(&row[x * depth], depth > ALPHA);
    }
    return true;
}

GBytes *pixels_draw(Source *source, const DecoderRequest *request, Error *error)
{
    const uint32_t width = request->width, height = request->height;
    const size_t size = sizeof(PicturePixels) + sizeof(uint32_t) * width * height;
    PicturePixels *out = g_malloc0(size);
    GBytes *reply = g_bytes_new_take(out, size);
    *out = (PicturePixels){width, height};
    const bool is_drawn = source->svg ? svg_draw(source->svg, &request->facts,
                                                 surface_over(out->argb, width, height), error)
                                      : source_turn_upright(source, error) &&
                                            scale_into(out, source, request->facts.ink, error);
    return is_drawn ? reply : NULL;
}
