/* Octagons one unit across, with a small square wherever four of them meet. Each crossing of the
 * unit lattice has four posts round it. */
#include "grid/builder.h"

enum { CUT = 19195 }; /* from a crossing to its posts: a unit over 2 plus the root of 2 */

static uint64_t count_cells(GridSize size)
{
    const uint64_t columns = size.columns, rows = size.rows ? size.rows : columns;
    return columns * rows + (columns - 1) * (rows - 1);
}

static uint64_t count_keys(GridSize size)
{
    return 4 * tiling_square.count_keys(size);
}

static uint32_t count_columns(uint32_t n)
{
    return n;
}

static Spot span(GridSize size)
{
    return tiling_square.span(size);
}

static Corner corner(GridSize size, int64_t x, int64_t y, Side side)
{
    static const Spot offsets[] = {{0, -CUT}, {CUT, 0}, {0, CUT}, {-CUT, 0}};
    return (Corner){(uint32_t)(4 * (y * (size.columns + 1) + x) + side),
                    spot_add((Spot){x * SPOT_UNIT, y * SPOT_UNIT}, offsets[side])};
}

static void list_octagon(GridSize size, int64_t x, int64_t y, Builder *builder)
{
    const Outline outline = {
        .centre = {x * SPOT_UNIT + SPOT_UNIT / 2, y * SPOT_UNIT + SPOT_UNIT / 2},
        .corner_count = 8,
        .corners = {corner(size, x, y, SIDE_RIGHT), corner(size, x + 1, y, SIDE_LEFT),
                    corner(size, x + 1, y, SIDE_BOTTOM), corner(size, x + 1, y + 1, SIDE_TOP),
                    corner(size, x + 1, y + 1, SIDE_LEFT), corner(size, x, y + 1, SIDE_RIGHT),
                    corner(size, x, y + 1, SIDE_TOP), corner(size, x, y, SIDE_BOTTOM)},
    };
    builder_add(builder, &outline);
}

static void list_square(GridSize size, int64_t x, int64_t y, Builder *builder)
{
    Outline outline = {.centre = {x * SPOT_UNIT, y * SPOT_UNIT}, .corner_count = 4};
    for (Side side = SIDE_TOP; side <= SIDE_LEFT; side++)
        outline.corners[side] = corner(size, x, y, side);
    builder_add(builder, &outline);
}

static void list_cells(GridSize size, Builder *builder)
{
    const int64_t rows = size.rows ? size.rows : size.columns;
    for (int64_t y = 0; y < rows; y++) {
        for (int64_t x = 1; y > 0 && x < size.columns; x++)
            list_square(size, x, y, builder);
        for (int64_t x = 0; x < size.columns; x++)
            list_octagon(size, x, y, builder);
    }
}

const Tiling tiling_octagon = {
    .id = 4,
    .name = "octagon",
    .description = "octagons with small squares between them",
    .named_sizes = {5, 8, 13, 22, 36},
    .has_rectangle = true,
    .is_own_rectangle = true,
    .corridor = 1 - 2.0 * CUT / SPOT_UNIT,
    .count_cells = count_cells,
    .span = span,
    .count_keys = count_keys,
    .count_columns = count_columns,
    .list_cells = list_cells,
};
