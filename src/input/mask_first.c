/* Frozen: printed codes depend on every bit. */
#include "input/mask_first.h"

#include <glib.h>

enum { NEAR_LINE = 4 }; /* a passing mark */

enum {
    DUST_PARTS = 4000, /* dust is less than this part of the figure: under a cell of a huge maze */
    LINE_PARTS = 24,   /* a line is thinner than this part of the picture: too thin for a maze */
    GAP_PARTS = 32,    /* a break in a line is mended up to this part of the picture */
};

static bool is_line_drawing(const Bitmap *bitmap)
{
    const uint8_t *pixels = bitmap->pixels;
    uint64_t outline = bitmap_count_edge(bitmap);
    for (size_t at = bitmap->width; at < bitmap_size(bitmap); at++)
        outline += (pixels[at] != pixels[at - 1]) + (pixels[at] != pixels[at - bitmap->width]);

    /* A line's thickness is its area over half its outline. */
    const uint32_t side = MAX(bitmap->width, bitmap->height);
    return 2 * (uint64_t)bitmap_count(bitmap) * LINE_PARTS < outline * side;
}

/* Fills all that the lines enclose, if that is most of the shape; a thin figure keeps its holes. */
static bool fill_outline(Bitmap *bitmap, uint32_t *piece)
{
    const size_t lines = bitmap_count(bitmap);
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
    bitmap_forget_marks(bitmap);
    return enclosed > 2 * lines;
}

/* Dust far from the figure would widen the mask, and a pinhole could knock out a cell. */
static void wipe_dust(Bitmap *bitmap, uint8_t part, uint32_t *piece)
{
    const size_t dust = bitmap_count(bitmap) / DUST_PARTS;
    for (size_t at = 0; at < bitmap_size(bitmap); at++) {
        if (bitmap->pixels[at] != part)
            continue;
        const size_t size = bitmap_flood(bitmap, at, part | SEEN, piece);
        for (size_t i = 0; size <= dust && i < size; i++)
            bitmap->pixels[piece[i]] ^= FIGURE;
    }
    bitmap_forget_marks(bitmap);
}

bool first_reading(Bitmap *ink)
{
    g_autofree uint32_t *piece = bitmap_places(ink);
    const bool is_filled = is_line_drawing(ink) && fill_outline(ink, piece);
    wipe_dust(ink, FIGURE, piece);
    wipe_dust(ink, GROUND, piece);
    return is_filled;
}
