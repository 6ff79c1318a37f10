/* Frozen: printed codes depend on every bit. */
#include "decoder/first_crop.h"

#include "input/picture_protocol.h"

enum {
    CLEAR_LEAD = 20,  /* percentage points */
    FRAME_PARTS = 50, /* a frame is no thicker than this part of the picture */
};

/* How much of the ground, or of the figure, its largest piece holds. */
static int percent_in_one_piece(Bitmap *bitmap, uint8_t part, uint32_t *piece)
{
    size_t largest = 0, total = 0;
    for (size_t at = 0; at < bitmap_size(bitmap); at++) {
        if (bitmap->pixels[at] == part) {
            const size_t size = bitmap_flood(bitmap, at, part | SEEN, piece);
            largest = MAX(largest, size);
            total += size;
        }
    }
    bitmap_forget_marks(bitmap);
    return total > 0 ? largest * 100 / total : 0;
}

/* In a tight crop the figure may hold most of the edge, and be mistaken for the background. */
static bool is_tight_crop(const Bitmap *ink)
{
    const uint8_t *top = ink->pixels, *bottom = &ink->pixels[bitmap_size(ink) - ink->width];
    const int corners = top[0] + top[ink->width - 1] + bottom[0] + bottom[ink->width - 1];
    return corners >= 2 || bitmap_count_edge(ink) * 4 >= bitmap_edge_length(ink);
}

/* The true figure is in one piece, and cuts the true background into corners. Where both are
 * whole and share the edge, dark on light is the likelier. */
static bool is_inside_out(Bitmap *bitmap, Background background, uint32_t *piece)
{
    const int lead =
        percent_in_one_piece(bitmap, GROUND, piece) - percent_in_one_piece(bitmap, FIGURE, piece);
    if (ABS(lead) > CLEAR_LEAD)
        return lead > 0;
    return background == BACKGROUND_DARK &&
           bitmap_count_edge(bitmap) * 10 > bitmap_edge_length(bitmap) * 3;
}

/* How much to cut off each side when the "background" is only a dark rule round the picture, as in
 * a screenshot or a scan. Otherwise 0. */
static uint32_t find_frame(const Bitmap *ink, Background background)
{
    const size_t inset = MIN(ink->width, ink->height) / FRAME_PARTS;
    const size_t width = ink->width, right = width - 1 - inset, bottom = ink->height - 1 - inset;
    bool is_paper = background == BACKGROUND_DARK;
    for (size_t x = inset; is_paper && x <= right; x++)
        is_paper = ink->pixels[inset * width + x] && ink->pixels[bottom * width + x];
    for (size_t y = inset; is_paper && y <= bottom; y++)
        is_paper = ink->pixels[y * width + inset] && ink->pixels[y * width + right];
    return is_paper ? inset : 0;
}

Bitmap *ink_find_unframed(GdkPixbuf *picture, Background *background)
{
    g_autofree Bitmap *ink = ink_find(picture, background);
    const uint32_t frame = ink ? find_frame(ink, *background) : 0;
    if (frame == 0)
        return g_steal_pointer(&ink);

    g_autoptr(GdkPixbuf) inner = gdk_pixbuf_new_subpixbuf(
        picture, frame, frame, ink->width - 2 * frame, ink->height - 2 * frame);
    g_clear_pointer(&ink, g_free);
    return ink_find(inner, background);
}

Bitmap *ink_crop(const Bitmap *ink, Background background)
{
    const bool in_doubt = background != BACKGROUND_CLEAR && is_tight_crop(ink);
    MaskBounds part = mask_bounds(ink->pixels, ink->width, ink->height);
    if (in_doubt || part.bottom == 0)
        part = (MaskBounds){0, 0, ink->width, ink->height};

    Bitmap *bitmap = bitmap_reduce(ink, part, INK_SIDE);
    if (!bitmap || !in_doubt)
        return bitmap;
    g_autofree uint32_t *piece = bitmap_places(bitmap);
    if (is_inside_out(bitmap, background, piece))
        for (size_t at = 0; at < bitmap_size(bitmap); at++)
            bitmap->pixels[at] ^= FIGURE;
    return bitmap;
}
