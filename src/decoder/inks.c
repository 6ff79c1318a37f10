#include "decoder/inks.h"

#include "decoder/first_crop.h"
#include "decoder/photo.h"
#include "decoder/pixels.h"
#include "decoder/shading.h"
#include "decoder/svg.h"

enum { ALPHA = 3, CARD_PERCENT = 95 };

typedef struct {
    Source *source;
    Bitmap *ink; /* of the source's pixels, at their size */
    Background background;
    PaintOrigin origin;
    bool had_shadow, has_highlights; /* with either, all its white is paint */
    Bitmap *layers[INK_LAYER_COUNT];
} Inks;

static bool find_ink(Inks *inks, Error *error)
{
    g_free(inks->ink);
    inks->ink = ink_find_unframed(inks->source->pixels, &inks->background);
    return inks->ink || picture_no_memory(error);
}

/* How far the ink reaches towards the right or the bottom edge, from 0 to 1. */
static double reach(const Bitmap *ink)
{
    const MaskBounds bounds = mask_bounds(ink->pixels, ink->width, ink->height);
    return MAX((double)bounds.right / ink->width, (double)bounds.bottom / ink->height);
}

static bool uncrop_svg(Inks *inks, Error *error)
{
    const double slack = 0.005, shown = svg_share_shown_first(inks->source->svg);
    const double first_reach = reach(inks->ink);
    if (shown == 1 || (first_reach > 0 && first_reach < 1))
        return true;

    Source whole = {.pixels = pixels_of_svg(inks->source->svg, &(PictureFacts){0}, error)};
    Inks other = {.source = &whole};
    if (!whole.pixels || !find_ink(&other, error))
        return false;
    if (reach(other.ink) <= shown + slack)
        return true;
    inks->source->pixels = whole.pixels;
    inks->origin = PAINT_CORRECTED;
    return find_ink(inks, error);
}

static bool correct(Inks *inks, Error *error)
{
    if (inks->source->svg)
        return uncrop_svg(inks, error);
    if (inks->source->png_orientation == 1)
        return true;
    inks->origin = PAINT_CORRECTED;
    g_clear_pointer(&inks->ink, g_free);
    return source_turn_upright(inks->source, error) && find_ink(inks, error);
}

/* Marks what is more opaque than not as SEEN, and counts it. */
static size_t mark_cover(Bitmap *ink, const GdkPixbuf *pixels)
{
    size_t count = 0;
    uint8_t *out = ink->pixels;
    for (size_t y = 0; y < ink->height; y++) {
        const uint8_t *row = gdk_pixbuf_read_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels);
        for (size_t x = 0; x < ink->width; x++, out++) {
            *out |= row[4 * x + ALPHA] > UINT8_MAX / 2 ? SEEN : 0;
            count += *out != 0;
        }
    }
    return count;
}

/* White on a transparent ground is paint, unless it is a rectangular card behind the figure. */
static void add_cover(Inks *inks)
{
    Bitmap *ink = inks->ink;
    const size_t covered = mark_cover(ink, inks->source->pixels);
    const MaskBounds box = mask_bounds(ink->pixels, ink->width, ink->height);
    const size_t area = (size_t)(box.right - box.left) * (box.bottom - box.top);
    if (covered == 0 || (covered * 100 >= area * CARD_PERCENT && !inks->had_shadow))
        return;

    const bool is_shaded = inks->had_shadow || inks->has_highlights;
    Bitmap *paint = inks->layers[INK_PAINT] = bitmap_reduce(ink, box, INK_SIDE);
    Bitmap *cover = inks->layers[INK_COVER] =
        paint ? bitmap_create(paint->width, paint->height) : NULL;
    for (size_t at = 0; cover && at < bitmap_size(paint); at++) {
        cover->pixels[at] = paint->pixels[at] != 0;
        paint->pixels[at] = is_shaded ? cover->pixels[at] : paint->pixels[at] & FIGURE;
    }
}

/* The ink of a framed picture is smaller than its pixels, and is left as it is. */
static void unshade(Inks *inks)
{
    const GdkPixbuf *pixels = inks->source->pixels;
    if (inks->background == BACKGROUND_DARK ||
        inks->ink->width != (uint32_t)gdk_pixbuf_get_width(pixels))
        return;
    inks->had_shadow = shading_drop_shadow(pixels, inks->ink);
    if (inks->had_shadow)
        inks->origin = PAINT_CORRECTED;
    inks->has_highlights = shading_fill_highlights(pixels, inks->ink);
    if (inks->has_highlights)
        inks->origin = MAX(inks->origin, PAINT_UNSHADED);
}

static bool find_paint(Inks *inks, Error *error)
{
    Bitmap **layers = inks->layers;
    const bool is_clear = inks->background == BACKGROUND_CLEAR;
    Bitmap *drawing = is_clear || inks->source->svg
                          ? NULL
                          : photo_find_drawing(inks->source->pixels, inks->ink, inks->background);
    if (drawing) {
        layers[INK_PAINT] = ink_crop(drawing, BACKGROUND_CLEAR);
        inks->origin = MAX(inks->origin, PAINT_RELIT);
    } else {
        unshade(inks);
        layers[INK_PAINT] =
            inks->origin == PAINT_SAME ? layers[INK_FIRST] : ink_crop(inks->ink, inks->background);
    }
    layers[INK_COVER] = layers[INK_PAINT];
    if (is_clear)
        add_cover(inks);
    return (layers[INK_FIRST] && layers[INK_PAINT] && layers[INK_COVER]) ||
           picture_no_memory(error);
}

GBytes *inks_find(Source *source, Error *error)
{
    Inks inks = {.source = source};
    if (source->svg)
        source->pixels = svg_draw_as_first(source->svg, error);
    if (!source->pixels || !find_ink(&inks, error))
        return NULL;
    inks.layers[INK_FIRST] = ink_crop(inks.ink, inks.background);
    if (!correct(&inks, error) || !find_paint(&inks, error))
        return NULL;

    GByteArray *reply = g_byte_array_new();
    g_byte_array_append(reply, (const uint8_t *)&inks.origin, sizeof inks.origin);
    for (InkLayer layer = 0; layer < INK_LAYER_COUNT; layer++)
        g_byte_array_append(reply, (const uint8_t *)inks.layers[layer],
                            sizeof(Bitmap) + bitmap_size(inks.layers[layer]));
    return g_byte_array_free_to_bytes(reply);
}
