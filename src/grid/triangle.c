/* Triangles with sides of one unit, pointing up and down by turns, numbered row by row. Their
 * corners lie on a lattice of half sides across and whole rows down. */
#include "grid/builder.h"

enum { STEP_X = SPOT_UNIT / 2, STEP_Y = 56756 }; /* STEP_Y is a unit times the root of 3/4 */

static uint32_t count_columns(uint32_t n)
{
    return 2 * n - 1;
}

static GridSize rectangle(GridSize size)
{
    return size.rows ? size : (GridSize){count_columns(size.columns), size.columns};
}

static uint64_t count_cells(GridSize size)
{
    return (uint64_t)size.columns * (size.rows ? size.rows : size.columns);
}

static uint32_t keys_in_row(GridSize size)
{
    return (rectangle(size).columns + 1) / 2 + 1;
}

static uint64_t count_keys(GridSize size)
{
    return (uint64_t)keys_in_row(size) * (rectangle(size).rows + 1);
}

static Spot span(GridSize size)
{
    const GridSize box = rectangle(size);
    return (Spot){((int64_t)box.columns + 1) * STEP_X, (int64_t)box.rows * STEP_Y};
}

static Corner corner(GridSize size, int64_t x, int64_t y)
{
    return (Corner){(uint32_t)(y * keys_in_row(size) + x / 2), {x * STEP_X, y * STEP_Y}};
}

static void list_cell(GridSize size, int64_t x, int64_t y, bool points_up, Builder *builder)
{
    const int64_t apex = points_up ? y : y + 1, base = points_up ? y + 1 : y;
    const int64_t clockwise = points_up ? 1 : -1;
    const Outline outline = {
        .centre = {x * STEP_X, (apex + 2 * base) * STEP_Y / 3},
        .corner_count = 3,
        .corners = {corner(size, x, apex), corner(size, x + clockwise, base),
                    corner(size, x - clockwise, base)},
    };
    builder_add(builder, &outline);
}

static void list_cells(GridSize size, Builder *builder)
{
    const GridSize box = rectangle(size);
    for (int64_t row = 0; row < box.rows; row++) {
        const int64_t indent = size.rows ? 0 : box.rows - 1 - row;
        for (int64_t column = indent; column < box.columns - indent; column++) {
            /* A rectangle starts with a flat top, for the door. */
            const bool points_up = size.rows ? (row + column) % 2 : (column - indent) % 2 == 0;
            list_cell(size, column + 1, row, points_up, builder);
        }
    }
}

const Tiling tiling_triangle = {
    .id = 3,
    .name = "triangle",
    .description = "triangular cells, as a triangle or a rectangle",
    .named_sizes = {6, 10, 18, 30, 50},
    .has_rectangle = true,
    .corridor = (double)STEP_Y / SPOT_UNIT,
    .count_cells = count_cells,
    .span = span,
    .count_keys = count_keys,
    .count_columns = count_columns,
    .list_cells = list_cells,
};
