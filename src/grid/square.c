/* Square cells, numbered row by row. */
#include "grid/builder.h"

static GridSize rectangle(GridSize size)
{
    return (GridSize){size.columns, size.rows ? size.rows : size.columns};
}

static uint64_t count_cells(GridSize size)
{
    return (uint64_t)size.columns * rectangle(size).rows;
}

static uint64_t count_keys(GridSize size)
{
    return (uint64_t)(size.columns + 1) * (rectangle(size).rows + 1);
}

static uint32_t count_columns(uint32_t n)
{
    return n;
}

static Spot span(GridSize size)
{
    return (Spot){(int64_t)size.columns * SPOT_UNIT, (int64_t)rectangle(size).rows * SPOT_UNIT};
}

static Corner corner(GridSize size, int64_t x, int64_t y)
{
    return (Corner){(uint32_t)(y * (size.columns + 1) + x), {x * SPOT_UNIT, y * SPOT_UNIT}};
}

static void list_cells(GridSize size, Builder *builder)
{
    Outline outline = {.corner_count = 4};
    for (int64_t y = 0; y < rectangle(size).rows; y++)
        for (int64_t x = 0; x < size.columns; x++) {
            outline.centre = (Spot){x * SPOT_UNIT + SPOT_UNIT / 2, y * SPOT_UNIT + SPOT_UNIT / 2};
            outline.corners[SIDE_TOP] = corner(size, x, y);
            outline.corners[SIDE_RIGHT] = corner(size, x + 1, y);
            outline.corners[SIDE_BOTTOM] = corner(size, x + 1, y + 1);
            outline.corners[SIDE_LEFT] = corner(size, x, y + 1);
            builder_add(builder, &outline);
        }
}

const Tiling tiling_square = {
    .id = 0,
    .name = "square",
    .description = "square cells in rows and columns",
    .named_sizes = {6, 10, 18, 30, 50},
    .has_rectangle = true,
    .is_own_rectangle = true,
    .corridor = 1,
    .count_cells = count_cells,
    .span = span,
    .count_keys = count_keys,
    .count_columns = count_columns,
    .list_cells = list_cells,
};
