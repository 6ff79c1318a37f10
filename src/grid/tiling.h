/* The shapes. A tiling only lists cell outlines; the builder joins them into a grid. */
#ifndef GRID_TILING_H
#define GRID_TILING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

/* With no rows, the shape's own outline (a disc, a hexagon, a triangle) of size `columns`;
 * with rows, a rectangle of its cells. */
typedef struct {
    uint32_t columns, rows;
} GridSize;

typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_HUGE, SIZE_COUNT } NamedSize;

typedef struct Tiling {
    uint8_t id; /* printed in codes, so fixed for ever */
    const char *name;
    const char *description;
    uint32_t named_sizes[SIZE_COUNT]; /* the N of each */
    bool has_rectangle;               /* takes WxH */
    double corridor; /* the narrowest opening, between wall centres, in grid units */

    /* What a grid would be, without building it. */
    uint64_t (*count_cells)(GridSize size);
    Point (*extent)(GridSize size);
} Tiling;

/* In order of id, and ended by NULL. */
extern const Tiling *const tilings[];

extern const Tiling tiling_square, tiling_circle, tiling_hexagon, tiling_triangle, tiling_octagon;

#endif
