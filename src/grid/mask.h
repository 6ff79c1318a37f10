/* A silhouette: a bitmap, trimmed to its ink, that says which cells of a tiling to keep. */
#ifndef GRID_MASK_H
#define GRID_MASK_H

#include <stdint.h>

#include "base/error.h"

typedef struct Mask {
    uint32_t width, height;
    uint8_t *inside;       /* row by row, 1 or 0 */
    uint32_t fingerprint;  /* of the size and the bits; codes hold it for a user's mask */
    uint32_t least_across; /* the fewest squares at which its letters read; 0 for a picture */
    uint8_t id;            /* of a built-in mask, printed in codes; 0 for a user's */
} Mask;

/* The right and bottom edges are just past the ink; in a blank bitmap they are 0. */
typedef struct {
    uint32_t left, top, right, bottom;
} MaskBounds;

MaskBounds mask_bounds(const uint8_t *inside, uint32_t width, uint32_t height);

/* Copies the bitmap, less its empty borders. Any value but 0 is inside. A blank one is refused. */
Mask *mask_create(const uint8_t *inside, uint32_t width, uint32_t height, Error *error);
void mask_destroy(Mask *mask);

typedef struct {
    uint8_t id; /* from 1; fixed for ever, like the picture */
    const char *name;
    const char *description;
} BuiltinMask;

/* In order of id, and ended by an entry with no name. */
extern const BuiltinMask builtin_masks[];

/* The built-in mask with this id. It lives for ever and threads may share it. */
const Mask *mask_builtin(unsigned id, Error *error);

#endif
