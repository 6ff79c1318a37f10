/* Cropping, shrinking and flooding, all in integers. */
#include "input/mask_bitmap.h"

#include <glib.h>

Bitmap *bitmap_create(uint32_t width, uint32_t height)
{
    Bitmap *bitmap = g_try_malloc0(sizeof *bitmap + (size_t)width * height);
    if (bitmap) {
        bitmap->width = width;
        bitmap->height = height;
    }
    return bitmap;
}

size_t bitmap_edge_length(const Bitmap *bitmap)
{
    return 2 * ((size_t)bitmap->width + bitmap->height);
}

/* Odd steps are the even ones turned half round: the bottom and the right. */
size_t bitmap_edge(const Bitmap *bitmap, size_t step)
{
    const size_t width = bitmap->width, along = step / 2;
    const size_t place = along < width ? along : (along - width) * width;
    return step % 2 ? bitmap_size(bitmap) - 1 - place : place;
}

Bitmap *bitmap_reduce(const Bitmap *bitmap, MaskBounds part, uint32_t side)
{
    const uint32_t width = part.right - part.left, height = part.bottom - part.top;
    const uint32_t factor = (MAX(width, height) + side - 1) / side;
    Bitmap *small = bitmap_create((width + factor - 1) / factor, (height + factor - 1) / factor);
    for (size_t y = 0; small && y < height; y++) {
        const uint8_t *from = &bitmap->pixels[(part.top + y) * bitmap->width + part.left];
        uint8_t *to = &small->pixels[y / factor * small->width];
        for (uint32_t x = 0; x < width; x++)
            to[x / factor] |= from[x];
    }
    return small;
}

static void spread_along(uint8_t *line, ptrdiff_t step, uint32_t length, uint8_t from, uint8_t to,
                         uint32_t reach)
{
    uint32_t distance = reach + 1;
    for (ptrdiff_t i = 0; i < length; i++) {
        distance = line[i * step] & from ? 0 : distance + 1;
        if (distance <= reach)
            line[i * step] |= to;
    }
}

/* Right, left, down and up, each pass carrying on from the one before. */
void bitmap_spread(Bitmap *bitmap, uint8_t from, uint8_t to, uint32_t reach)
{
    const ptrdiff_t width = bitmap->width, height = bitmap->height;
    for (ptrdiff_t y = 0; y < height; y++) {
        spread_along(&bitmap->pixels[y * width], 1, width, from, to, reach);
        spread_along(&bitmap->pixels[y * width + width - 1], -1, width, to, to, reach);
    }
    for (ptrdiff_t x = 0; x < width; x++) {
        spread_along(&bitmap->pixels[x], width, height, to, to, reach);
        spread_along(&bitmap->pixels[(height - 1) * width + x], -width, height, to, to, reach);
    }
}

uint32_t *bitmap_places(const Bitmap *bitmap)
{
    return g_new(uint32_t, bitmap_size(bitmap));
}

size_t bitmap_flood(Bitmap *bitmap, size_t start, uint8_t value, uint32_t *piece)
{
    const uint32_t width = bitmap->width;
    const uint8_t old = bitmap->pixels[start];
    size_t count = 0;
    bitmap->pixels[start] = value;
    piece[count++] = start;
    for (size_t i = 0; i < count; i++) {
        const uint32_t at = piece[i], x = at % width;
        const uint32_t neighbours[] = {
            x > 0 ? at - 1 : at,
            x + 1 < width ? at + 1 : at,
            at >= width ? at - width : at,
            at + width < bitmap_size(bitmap) ? at + width : at,
        };
        for (size_t n = 0; n < G_N_ELEMENTS(neighbours); n++) {
            if (bitmap->pixels[neighbours[n]] == old) {
                bitmap->pixels[neighbours[n]] = value;
                piece[count++] = neighbours[n];
            }
        }
    }
    return count;
}

size_t bitmap_count(const Bitmap *bitmap)
{
    size_t count = 0;
    for (size_t at = 0; at < bitmap_size(bitmap); at++)
        count += bitmap->pixels[at];
    return count;
}

size_t bitmap_count_edge(const Bitmap *bitmap)
{
    size_t count = 0;
    for (size_t step = 0; step < bitmap_edge_length(bitmap); step++)
        count += bitmap->pixels[bitmap_edge(bitmap, step)];
    return count;
}

void bitmap_forget_marks(Bitmap *bitmap)
{
    for (size_t at = 0; at < bitmap_size(bitmap); at++)
        bitmap->pixels[at] &= FIGURE;
}
