/* A silhouette: a bitmap, trimmed to its ink, that says which cells of a tiling to keep. */
#ifndef GRID_MASK_H
#define GRID_MASK_H

#include <stdint.h>

#include "base/error.h"

/* Other readings of a user's picture. */
typedef enum {
    MASK_STURDIER, /* with thicker lines and bridges, for a grid on which this one falls apart */
    MASK_FILLED,   /* for --mask-fill */
    MASK_UNFILLED, /* for --no-mask-fill */
    MASK_FIRST,    /* release 1's, for its codes */
    MASK_VARIANT_COUNT
} MaskVariant;

typedef struct Mask {
    uint32_t width, height;
    uint8_t *inside;       /* row by row, 1 or 0 */
    uint32_t fingerprint;  /* of the size and the bits; codes hold it for a user's mask */
    uint32_t least_across; /* the fewest squares at which its letters read; 0 for a picture */
    uint8_t id;            /* of a built-in mask, printed in codes; 0 for a user's */
    bool is_typed;         /* in a text file, cell by cell, so its steps are meant */
    bool is_mended;        /* it is another's MASK_STURDIER */
    bool is_word; /* a picture of one, which needs more cells across than a size's name gives */
    struct Mask *variants[MASK_VARIANT_COUNT]; /* its own; NULL where this one serves */
} Mask;

/* The right and bottom edges are just past the ink; in a blank bitmap they are 0. */
typedef struct {
    uint32_t left, top, right, bottom;
} MaskBounds;

MaskBounds mask_bounds(const uint8_t *inside, uint32_t width, uint32_t height);

/* Copies the bitmap, less its empty borders. Any value but 0 is inside. A blank one is refused. */
Mask *mask_create(const uint8_t *inside, uint32_t width, uint32_t height, Error *error);
void mask_destroy(Mask *mask);

/* The variant, or else the mask itself. */
const Mask *mask_variant(const Mask *mask, MaskVariant which);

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
