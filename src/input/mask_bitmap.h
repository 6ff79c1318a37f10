/* A byte for each pixel: the working form between a picture and its mask. */
#ifndef INPUT_MASK_BITMAP_H
#define INPUT_MASK_BITMAP_H

#include <stddef.h>

#include "grid/mask.h"

/* A pixel is ground or figure. Higher bits are passing marks. */
enum { GROUND = 0, FIGURE = 1, SEEN = 2 };

typedef struct {
    uint32_t width, height;
    uint8_t pixels[]; /* row by row */
} Bitmap;

/* All zero, or NULL when memory runs out. Free it with g_free(). */
Bitmap *bitmap_create(uint32_t width, uint32_t height);

static inline size_t bitmap_size(const Bitmap *bitmap)
{
    return (size_t)bitmap->width * bitmap->height;
}

/* The pixels round the edge: how many, and where each is in `pixels`. */
size_t bitmap_edge_length(const Bitmap *bitmap);
size_t bitmap_edge(const Bitmap *bitmap, size_t step);

/* How much of it is figure, and how much of its edge. It must have no marks. */
size_t bitmap_count(const Bitmap *bitmap);
size_t bitmap_count_edge(const Bitmap *bitmap);

void bitmap_forget_marks(Bitmap *bitmap);

/* A part of it, shrunk by a whole factor to at most `side` each way, so that hairlines survive.
 * NULL when memory runs out. */
Bitmap *bitmap_reduce(const Bitmap *bitmap, MaskBounds part, uint32_t side);

/* Sets the bits of `to` in each pixel within `reach` rows and columns of one that has `from`. */
void bitmap_spread(Bitmap *bitmap, uint8_t from, uint8_t to, uint32_t reach);

/* Room for the place of every pixel, in a bitmap that has been reduced. Free it with g_free(). */
uint32_t *bitmap_places(const Bitmap *bitmap);

/* Gives a new value to the piece of equal pixels round `start`, and returns how many they are.
 * `piece` has room for every pixel of the bitmap, and is left holding their places. */
size_t bitmap_flood(Bitmap *bitmap, size_t start, uint8_t value, uint32_t *piece);

#endif
