#include "maze/size.h"

#include "base/limits.h"

GridSize size_filling(const GridSpec *spec, uint32_t aspect)
{
    const Tiling *tiling = spec->tiling;
    if (!tiling->has_rectangle || spec->mask || aspect == 0 || spec->size.columns == 0 ||
        spec->size.columns > LIMIT_CELLS)
        return spec->size;

    const uint32_t columns =
        spec->size.rows ? spec->size.columns : tiling->count_columns(spec->size.columns);
    const uint32_t rows = tiling_fit_rows(tiling, columns, 1000, aspect);
    return (GridSize){columns, columns == 1 && rows == 1 ? 2 : rows};
}

/* The columns that give as many cells as so many squares across would. */
static uint32_t columns_like_squares(const Tiling *tiling, uint32_t across)
{
    const uint64_t wanted = (uint64_t)across * across;
    uint32_t columns = 1;
    while (tiling->has_rectangle
               ? tiling->count_cells((GridSize){columns, tiling_fit_rows(tiling, columns, 1, 1)}) <
                     wanted
               : columns < across)
        columns++;
    return columns;
}

/* So that its letters are half as many cells tall as another picture is wide, within reason. */
static uint32_t widen_for_word(const Mask *mask, uint32_t across)
{
    const uint32_t wanted = mask->is_word ? across * mask->width / (2 * mask->height) : 0;
    return wanted < across ? across : wanted > 3 * across ? 3 * across : wanted;
}

/* A word is fine enough at its least size, so the names lie close to that. */
static uint32_t across_letters(const Tiling *tiling, const Mask *mask, NamedSize name)
{
    static const uint32_t percents[SIZE_COUNT] = {100, 108, 120, 170, 260};
    static const uint32_t of_lone_letter[SIZE_COUNT] = {0, 14, 18, 28, 42};
    /* Rings and triangles make a ragged edge of an upright stroke. */
    const uint32_t least =
        mask->least_across * (tiling->is_round || tiling == &tiling_triangle ? 14 : 10) / 10;
    const uint32_t across = least * percents[name] / 100;
    return across > of_lone_letter[name] ? across : of_lone_letter[name];
}

GridSize size_named(const Tiling *tiling, const Mask *mask, NamedSize name)
{
    /* A picture needs more cells than a plain outline before it can be recognised. */
    static const uint32_t across_mask[SIZE_COUNT] = {14, 20, 28, 42, 66};
    if (!mask)
        return (GridSize){tiling->named_sizes[name], 0};
    const uint32_t across = mask->least_across ? across_letters(tiling, mask, name)
                                               : widen_for_word(mask, across_mask[name]);
    return (GridSize){columns_like_squares(tiling, across), 0};
}

uint32_t size_least_columns(const GridSpec *spec)
{
    if (!spec->mask || !spec->mask->least_across)
        return 0;
    /* Organic cells keep a stroke's outline even when it is one cell wide. */
    const uint32_t least = size_named(spec->tiling, spec->mask, SIZE_TINY).columns;
    return spec->tiling == &tiling_organic ? (least + 1) / 2 : least;
}

GridSpec wish_grid(const Wish *wish, uint32_t n)
{
    GridSpec spec = wish->recipe.grid;
    const bool fills = wish->aspect && spec.tiling->has_rectangle && !spec.mask;
    spec.size = (GridSize){n, fills};
    spec.size = size_filling(&spec, wish->aspect);
    return spec;
}

static uint64_t cells_of_size(const Wish *wish, uint32_t n)
{
    const GridSpec spec = wish_grid(wish, n);
    return grid_spec_cells(&spec);
}

uint32_t wish_size_reaching(const Wish *wish, uint64_t cells)
{
    uint32_t low = 1, high = 2;
    while (cells_of_size(wish, high) < cells) {
        low = high + 1;
        high *= 2;
    }
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (cells_of_size(wish, middle) < cells)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
