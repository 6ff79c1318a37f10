#include "input/mask_stencil.h"

#include <glib.h>

enum { DIAGONAL_STEP = 7, FAR_AWAY = UINT16_MAX - DIAGONAL_STEP };

Bitmap *stencil_create(void)
{
    Bitmap *stencil = g_malloc0(sizeof *stencil + STENCIL_AREA);
    stencil->width = stencil->height = STENCIL_SIDE;
    return stencil;
}

Bitmap *stencil_copy(const Bitmap *stencil)
{
    return g_memdup2(stencil, sizeof *stencil + STENCIL_AREA);
}

static bool has_figure(const uint8_t *pixels, size_t width, MaskBounds part)
{
    for (size_t y = part.top; y < part.bottom; y++)
        for (size_t x = part.left; x < part.right; x++)
            if (pixels[y * width + x])
                return true;
    return false;
}

Bitmap *stencil_fit(const uint8_t *pixels, uint32_t width, uint32_t height)
{
    const uint64_t longer = MAX(width, height);
    Bitmap *stencil = stencil_create();
    for (uint64_t y = 0; y * longer / STENCIL_SPAN < height; y++) {
        uint8_t *row = &stencil->pixels[(y + STENCIL_MARGIN) * STENCIL_SIDE + STENCIL_MARGIN];
        for (uint64_t x = 0; x * longer / STENCIL_SPAN < width; x++) {
            MaskBounds part = {.left = x * longer / STENCIL_SPAN, .top = y * longer / STENCIL_SPAN};
            part.right = CLAMP((x + 1) * longer / STENCIL_SPAN, part.left + 1, width);
            part.bottom = CLAMP((y + 1) * longer / STENCIL_SPAN, part.top + 1, height);
            row[x] = has_figure(pixels, width, part);
        }
    }
    return stencil;
}

static inline void relax(uint16_t *distances, uint32_t *nearest, int at, int from, int step)
{
    if (distances[from] + step < distances[at]) {
        distances[at] = distances[from] + step;
        if (nearest)
            nearest[at] = nearest[from];
    }
}

/* One pass of the chamfer transform: down and to the right, or with a `way` of -1 back again. */
static void sweep(uint16_t *distances, uint32_t *nearest, int way)
{
    int at = way > 0 ? 0 : STENCIL_AREA - 1;
    for (int y = 0; y < STENCIL_SIDE; y++) {
        for (int x = 0; x < STENCIL_SIDE; x++, at += way) {
            const int above = at - way * STENCIL_SIDE;
            if (distances[at] == 0)
                continue;
            if (x > 0)
                relax(distances, nearest, at, at - way, STENCIL_STEP);
            if (y > 0)
                relax(distances, nearest, at, above, STENCIL_STEP);
            if (y > 0 && x > 0)
                relax(distances, nearest, at, above - way, DIAGONAL_STEP);
            if (y > 0 && x + 1 < STENCIL_SIDE)
                relax(distances, nearest, at, above + way, DIAGONAL_STEP);
        }
    }
}

uint16_t *stencil_distances(const Bitmap *stencil, uint8_t value, uint32_t *nearest)
{
    uint16_t *distances = g_new(uint16_t, STENCIL_AREA);
    for (uint32_t at = 0; at < STENCIL_AREA; at++)
        distances[at] = stencil->pixels[at] == value ? 0 : FAR_AWAY;
    for (uint32_t at = 0; nearest && at < STENCIL_AREA; at++)
        nearest[at] = at;
    sweep(distances, nearest, 1);
    sweep(distances, nearest, -1);
    return distances;
}

void stencil_grow(Bitmap *stencil, uint8_t value, unsigned radius)
{
    uint16_t *distances = stencil_distances(stencil, value, NULL);
    for (size_t at = 0; at < STENCIL_AREA; at++)
        if (distances[at] <= radius * STENCIL_STEP)
            stencil->pixels[at] = value;
    g_free(distances);
}

void stencil_add(Bitmap *stencil, const Bitmap *other)
{
    for (size_t at = 0; at < STENCIL_AREA; at++)
        stencil->pixels[at] |= other->pixels[at];
}

static void add_piece(Pieces *found, const uint32_t *places, uint32_t area)
{
    MaskBounds box = {STENCIL_SIDE, STENCIL_SIDE, 0, 0};
    found->count++;
    for (uint32_t i = 0; i < area; i++) {
        const uint32_t x = places[i] % STENCIL_SIDE, y = places[i] / STENCIL_SIDE;
        box = (MaskBounds){MIN(box.left, x), MIN(box.top, y), MAX(box.right, x + 1),
                           MAX(box.bottom, y + 1)};
        found->of_pixel[places[i]] = found->count;
    }
    found->pieces[found->count] = (Piece){area, box};
    found->largest = MAX(found->largest, area);
    found->total += area;
}

Pieces *stencil_pieces(const Bitmap *stencil, uint8_t value)
{
    Pieces *found = g_new0(Pieces, 1);
    g_autofree Bitmap *rest = stencil_copy(stencil);
    g_autofree uint32_t *places = bitmap_places(rest);
    for (size_t at = 0; at < STENCIL_AREA; at++)
        if (rest->pixels[at] == value)
            add_piece(found, places, bitmap_flood(rest, at, SEEN, places));
    return found;
}

unsigned stencil_percent_apart(const Bitmap *stencil)
{
    Pieces *found = stencil_pieces(stencil, FIGURE);
    const uint32_t total = found->total, apart = total - found->largest;
    g_free(found);
    return total ? apart * 100 / total : 0;
}

void stencil_wipe(Bitmap *stencil, uint8_t value, size_t area)
{
    Pieces *found = stencil_pieces(stencil, value);
    const uint32_t first = value == GROUND ? 2 : 1;
    for (size_t at = 0; at < STENCIL_AREA; at++)
        if (found->of_pixel[at] >= first && found->pieces[found->of_pixel[at]].area <= area)
            stencil->pixels[at] ^= FIGURE;
    g_free(found);
}
