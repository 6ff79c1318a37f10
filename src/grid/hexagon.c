/* Flat-topped hexagons, one unit high, numbered column by column. Their corners lie on a lattice
 * of half sides across and half cells down. */
#include "grid/builder.h"

enum { STEP_X = 18919, STEP_Y = SPOT_UNIT / 2 }; /* STEP_X is a unit over the root of 12 */

static uint32_t count_columns(uint32_t n)
{
    return 2 * n + 1;
}

static uint64_t count_cells(GridSize size)
{
    const uint64_t n = size.columns;
    return size.rows ? n * size.rows : 3 * n * (n + 1) + 1;
}

/* In lattice steps. */
static Spot lattice(GridSize size)
{
    if (size.rows)
        return (Spot){3 * (int64_t)size.columns + 1, 2 * (int64_t)size.rows + (size.columns > 1)};
    const int64_t across = count_columns(size.columns);
    return (Spot){3 * across + 1, 2 * across};
}

/* At one height, posts are at least two steps apart and only one is in any three. */
static uint64_t count_keys(GridSize size)
{
    return (uint64_t)(lattice(size).x / 3 + 1) * (uint64_t)(lattice(size).y + 1);
}

static Spot span(GridSize size)
{
    return (Spot){lattice(size).x * STEP_X, lattice(size).y * STEP_Y};
}

static void list_cell(int64_t height, int64_t x, int64_t y, Builder *builder)
{
    static const Spot offsets[] = {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}};
    Outline outline = {.centre = {x * STEP_X, y * STEP_Y}, .corner_count = 6};
    for (unsigned i = 0; i < outline.corner_count; i++) {
        const Spot at = spot_add((Spot){x, y}, offsets[i]);
        outline.corners[i] =
            (Corner){(uint32_t)(at.x / 3 * (height + 1) + at.y), {at.x * STEP_X, at.y * STEP_Y}};
    }
    builder_add(builder, &outline);
}

static void list_cells(GridSize size, Builder *builder)
{
    const int64_t n = size.columns, height = lattice(size).y;
    const int64_t columns = size.rows ? n : count_columns(size.columns);
    for (int64_t column = 0; column < columns; column++) {
        const int64_t drop = size.rows ? column % 2 : column < n ? n - column : column - n;
        const int64_t rows = size.rows ? size.rows : columns - drop;
        for (int64_t row = 0; row < rows; row++)
            list_cell(height, 3 * column + 2, 2 * row + 1 + drop, builder);
    }
}

const Tiling tiling_hexagon = {
    .id = 2,
    .name = "hexagon",
    .description = "a honeycomb, as a hexagon or a rectangle",
    .named_sizes = {3, 5, 10, 17, 28},
    .has_rectangle = true,
    .corridor = 2.0 * STEP_X / SPOT_UNIT,
    .count_cells = count_cells,
    .span = span,
    .count_keys = count_keys,
    .count_columns = count_columns,
    .list_cells = list_cells,
};
