/* Shapes on a bitmap of one fixed size, so that a length in pixels is a share of the picture and
 * the work is bounded. All is in integers. Free each result with g_free(). */
#ifndef INPUT_MASK_STENCIL_H
#define INPUT_MASK_STENCIL_H

#include "input/mask_bitmap.h"

enum {
    STENCIL_SPAN = 384, /* of the picture's longer side */
    STENCIL_MARGIN = 48,
    STENCIL_SIDE = STENCIL_SPAN + 2 * STENCIL_MARGIN,
    STENCIL_AREA = STENCIL_SIDE * STENCIL_SIDE,
    STENCIL_STEP = 5, /* the distance from a pixel to the next */
};

Bitmap *stencil_create(void);
Bitmap *stencil_copy(const Bitmap *stencil);

/* The picture at the top left, within the margin. Hairlines survive. */
Bitmap *stencil_fit(const uint8_t *pixels, uint32_t width, uint32_t height);

/* How far each pixel is from the nearest that has this value, and if wanted, which that is. */
uint16_t *stencil_distances(const Bitmap *stencil, uint8_t value, uint32_t *nearest);

/* Gives this value to all within `radius` pixels of it. */
void stencil_grow(Bitmap *stencil, uint8_t value, unsigned radius);

void stencil_add(Bitmap *stencil, const Bitmap *other);

typedef struct {
    uint32_t area;
    MaskBounds box;
} Piece;

/* Numbered from 1 in reading order, so that the first piece of ground is the outside. */
typedef struct {
    uint32_t count;
    uint32_t largest, total; /* areas */
    uint32_t of_pixel[STENCIL_AREA];
    Piece pieces[STENCIL_AREA / 2 + 1];
} Pieces;

Pieces *stencil_pieces(const Bitmap *stencil, uint8_t value);

/* How much of the figure is not in its largest piece. */
unsigned stencil_percent_apart(const Bitmap *stencil);

/* Turns over each piece with this value that has at most `area` pixels, but for the outside. */
void stencil_wipe(Bitmap *stencil, uint8_t value, size_t area);

#endif
