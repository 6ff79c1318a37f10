/* Rings of cells round a centre cell. Ring r lies between the radii r and r + 1. */
#include "grid/builder.h"

enum { FIRST_RING_CELLS = 6 };

/* The posts at one radius, which are as many as the cells of the ring outside them. */
typedef struct {
    uint32_t radius, count, first_key;
} Circle;

static const Circle innermost = {1, FIRST_RING_CELLS, 0};

/* A ring doubles once its openings, 2 pi r / cells, would still be 3/4 of its depth. The rim has
 * no ring outside it. */
static Circle next_circle(Circle circle, uint32_t rings)
{
    const uint64_t radius = circle.radius + 1;
    const bool doubles = radius <= rings && 4 * 355 * radius >= 3 * 113 * (uint64_t)circle.count;
    return (Circle){circle.radius + 1, circle.count << doubles, circle.first_key + circle.count};
}

static uint64_t count_cells(GridSize size)
{
    uint64_t cells = 1;
    for (Circle circle = innermost; circle.radius <= size.columns;
         circle = next_circle(circle, size.columns))
        cells += circle.count;
    return cells;
}

static Circle rim(uint32_t rings)
{
    Circle circle = innermost;
    while (circle.radius <= rings)
        circle = next_circle(circle, rings);
    return circle;
}

static uint64_t count_keys(GridSize size)
{
    return count_cells(size) + rim(size.columns).count;
}

static uint32_t count_columns(uint32_t n)
{
    return 2 * n + 2;
}

static Spot span(GridSize size)
{
    const int64_t diameter = (int64_t)count_columns(size.columns) * SPOT_UNIT;
    return (Spot){diameter, diameter};
}

/* Angles count halves of a rim cell. All is turned back by one, to centre a cell at the top. */
static Spot locate(Circle edge, int64_t radius, uint32_t share, uint32_t whole)
{
    const uint32_t turn = 2 * edge.count;
    const Spot pole = {(int64_t)edge.radius * SPOT_UNIT, (int64_t)edge.radius * SPOT_UNIT};
    return spot_add(pole, spot_polar(radius, turn / whole * share + turn - 1, turn));
}

static Corner corner(Circle edge, Circle circle, uint32_t index)
{
    return (Corner){circle.first_key + index % circle.count,
                    locate(edge, (int64_t)circle.radius * SPOT_UNIT, index, circle.count)};
}

static void list_centre(Circle edge, Builder *builder)
{
    Outline outline = {.centre = locate(edge, 0, 0, 1), .corner_count = FIRST_RING_CELLS};
    outline.arcs = (1 << FIRST_RING_CELLS) - 1;
    for (uint32_t i = 0; i < FIRST_RING_CELLS; i++)
        outline.corners[i] = corner(edge, innermost, i);
    builder_add(builder, &outline);
}

static void list_ring(Circle edge, Circle inner, Circle outer, Builder *builder)
{
    const uint32_t split = outer.count / inner.count;
    const int64_t middle = (int64_t)inner.radius * SPOT_UNIT + SPOT_UNIT / 2;
    Outline outline = {.corner_count = split + 3, .arcs = split == 1 ? 0x5 : 0xb};
    for (uint32_t cell = 0; cell < inner.count; cell++) {
        outline.centre = locate(edge, middle, 2 * cell + 1, 2 * inner.count);
        for (uint32_t i = 0; i <= split; i++)
            outline.corners[i] = corner(edge, outer, cell * split + i);
        outline.corners[split + 1] = corner(edge, inner, cell + 1);
        outline.corners[split + 2] = corner(edge, inner, cell);
        builder_add(builder, &outline);
    }
}

static void list_cells(GridSize size, Builder *builder)
{
    const Circle edge = rim(size.columns);
    list_centre(edge, builder);
    for (Circle inner = innermost; inner.radius <= size.columns;) {
        const Circle outer = next_circle(inner, size.columns);
        list_ring(edge, inner, outer, builder);
        inner = outer;
    }
}

const Tiling tiling_circle = {
    .id = 1,
    .name = "circle",
    .description = "rings round a centre cell, which is the goal",
    .named_sizes = {3, 5, 10, 17, 28},
    .is_round = true,
    .corridor = 0.75,
    .count_cells = count_cells,
    .span = span,
    .count_keys = count_keys,
    .count_columns = count_columns,
    .list_cells = list_cells,
};
