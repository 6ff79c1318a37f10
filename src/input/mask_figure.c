/* Judges the connected pieces of a reduced copy of the ink. */
#include "input/mask_figure.h"

#include <glib.h>

/* A pixel is ground or figure, and the other two are passing marks added to that. */
enum { GROUND = 0, FIGURE = 1, SEEN = 2, NEAR_LINE = 4 };

enum {
    MASK_SIDE = 1024,
    CLEAR_LEAD = 20,   /* percentage points */
    DUST_PARTS = 4000, /* dust is less than this part of the figure: under a cell of a huge maze */
    LINE_PARTS = 24,   /* a line is thinner than this part of the picture: too thin for a maze */
    GAP_PARTS = 32,    /* a break in a line is mended up to this part of the picture */
    FRAME_PARTS = 50,  /* a frame is no thicker than this part of the picture */
};

static size_t count_figure(const Bitmap *bitmap)
{
    size_t count = 0;
    for (size_t at = 0; at < bitmap_size(bitmap); at++)
        count += bitmap->pixels[at];
    return count;
}

static size_t count_on_edge(const Bitmap *bitmap)
{
    size_t count = 0;
    for (size_t step = 0; step < bitmap_edge_length(bitmap); step++)
        count += bitmap->pixels[bitmap_edge(bitmap, step)];
    return count;
}

static void forget_marks(Bitmap *bitmap)
{
    for (size_t at = 0; at < bitmap_size(bitmap); at++)
        bitmap->pixels[at] &= FIGURE;
}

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
    forget_marks(bitmap);
    return total > 0 ? largest * 100 / total : 0;
}

/* In a tight crop the figure may hold most of the edge, and be mistaken for the background. */
static bool is_tight_crop(const Bitmap *ink)
{
    const uint8_t *top = ink->pixels, *bottom = &ink->pixels[bitmap_size(ink) - ink->width];
    const int corners = top[0] + top[ink->width - 1] + bottom[0] + bottom[ink->width - 1];
    return corners >= 2 || count_on_edge(ink) * 4 >= bitmap_edge_length(ink);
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
           count_on_edge(bitmap) * 10 > bitmap_edge_length(bitmap) * 3;
}

static bool is_line_drawing(const Bitmap *bitmap)
{
    const uint8_t *pixels = bitmap->pixels;
    uint64_t outline = count_on_edge(bitmap);
    for (size_t at = bitmap->width; at < bitmap_size(bitmap); at++)
        outline += (pixels[at] != pixels[at - 1]) + (pixels[at] != pixels[at - bitmap->width]);

    /* A line's thickness is its area over half its outline. */
    const uint32_t side = MAX(bitmap->width, bitmap->height);
    return 2 * (uint64_t)count_figure(bitmap) * LINE_PARTS < outline * side;
}

/* Fills all that the lines enclose, if that is most of the shape; a thin figure keeps its holes. */
static void fill_outline(Bitmap *bitmap, uint32_t *piece)
{
    const size_t lines = count_figure(bitmap);
    const uint32_t reach = MAX(bitmap->width, bitmap->height) / GAP_PARTS / 2;
    bitmap_spread(bitmap, FIGURE, NEAR_LINE, reach);
    for (size_t step = 0; step < bitmap_edge_length(bitmap); step++)
        if (bitmap->pixels[bitmap_edge(bitmap, step)] == GROUND)
            bitmap_flood(bitmap, bitmap_edge(bitmap, step), SEEN, piece);
    bitmap_spread(bitmap, SEEN, SEEN, reach);

    size_t enclosed = 0;
    for (size_t at = 0; at < bitmap_size(bitmap); at++)
        enclosed += !(bitmap->pixels[at] & SEEN);
    if (enclosed > 2 * lines)
        for (size_t at = 0; at < bitmap_size(bitmap); at++)
            bitmap->pixels[at] = bitmap->pixels[at] & SEEN ? GROUND : FIGURE;
    forget_marks(bitmap);
}

/* Dust far from the figure would widen the mask, and a pinhole could knock out a cell. */
static void wipe_dust(Bitmap *bitmap, uint8_t part, uint32_t *piece)
{
    const size_t dust = count_figure(bitmap) / DUST_PARTS;
    for (size_t at = 0; at < bitmap_size(bitmap); at++) {
        if (bitmap->pixels[at] != part)
            continue;
        const size_t size = bitmap_flood(bitmap, at, part | SEEN, piece);
        for (size_t i = 0; size <= dust && i < size; i++)
            bitmap->pixels[piece[i]] ^= FIGURE;
    }
    forget_marks(bitmap);
}

uint32_t figure_frame(const Bitmap *ink, Background background)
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

Mask *figure_find(const Bitmap *ink, Background background, Error *error)
{
    const bool in_doubt = background != BACKGROUND_CLEAR && is_tight_crop(ink);
    MaskBounds part = mask_bounds(ink->pixels, ink->width, ink->height);
    if (in_doubt || part.bottom == 0)
        part = (MaskBounds){0, 0, ink->width, ink->height};

    g_autofree Bitmap *bitmap = bitmap_reduce(ink, part, MASK_SIDE);
    uint32_t *piece = bitmap ? g_try_new(uint32_t, bitmap_size(bitmap)) : NULL;
    if (!piece) {
        error_no_memory(error);
        return NULL;
    }
    if (in_doubt && is_inside_out(bitmap, background, piece))
        for (size_t at = 0; at < bitmap_size(bitmap); at++)
            bitmap->pixels[at] ^= FIGURE;
    if (is_line_drawing(bitmap))
        fill_outline(bitmap, piece);
    wipe_dust(bitmap, FIGURE, piece);
    wipe_dust(bitmap, GROUND, piece);
    g_free(piece);
    return mask_create(bitmap->pixels, bitmap->width, bitmap->height, error);
}
