/* The shapes. A tiling only lists cell outlines; the builder joins them into a grid. */
#ifndef GRID_TILING_H
#define GRID_TILING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "grid/spot.h"

/* With no rows, the shape's own outline (a disc, a hexagon, a triangle) of size `columns`;
 * with rows, a rectangle of its cells. */
typedef struct {
    uint32_t columns, rows;
} GridSize;

typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_HUGE, SIZE_COUNT } NamedSize;

typedef struct Builder Builder;
struct Grid;
struct GridSpec;

typedef struct Tiling {
    uint8_t id; /* printed in codes, so fixed for ever */
    const char *name;
    const char *description;
    uint32_t named_sizes[SIZE_COUNT]; /* the N of each */
    bool has_rectangle;               /* takes WxH */
    bool is_own_rectangle;            /* N means NxN */
    bool is_round;                    /* rings round cell 0, which is the goal */
    double corridor; /* the narrowest opening, between wall centres, in grid units */

    /* What a grid would be, without building it. */
    uint64_t (*count_cells)(GridSize size);
    Spot (*span)(GridSize size);           /* its width and height */
    uint64_t (*count_keys)(GridSize size); /* every post's key is below this */
    uint32_t (*count_columns)(uint32_t n); /* of its own outline */

    /* Hands each cell's outline to builder_add(). */
    void (*list_cells)(GridSize size, Builder *builder);

    /* In place of count_keys and list_cells, for a shape whose cells are cut to its outline or its
     * mask. The grid has no spec and no gates yet. */
    struct Grid *(*build)(const struct GridSpec *spec, Error *error);
} Tiling;

/* In order of id, and ended by NULL. */
extern const Tiling *const tilings[];

extern const Tiling tiling_square, tiling_circle, tiling_hexagon, tiling_triangle, tiling_octagon,
    tiling_organic;

/* NULL if there is none. */
const Tiling *tiling_with_id(unsigned id);

/* The rows, at least one, that bring a rectangle of these columns nearest to the proportions of
 * `width` by `height`. */
uint32_t tiling_fit_rows(const Tiling *tiling, uint32_t columns, uint32_t width, uint32_t height);

#endif
