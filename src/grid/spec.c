/* What can be told of a grid without building it. */
#include "base/limits.h"
#include "grid/silhouette.h"

/* A mask is cut from a plain grid, which may be this many times the limit. */
enum { COVER_ALLOWANCE = 4 };

static bool mask_fits_rows(const GridSpec *spec, uint32_t columns)
{
    const Mask *mask = spec->mask;
    return tiling_fit_rows(spec->tiling, columns, mask->width, mask->height) <= spec->size.rows;
}

static uint32_t most_mask_columns(const GridSpec *spec)
{
    uint32_t low = 1, high = spec->size.columns;
    while (low < high) {
        const uint32_t middle = high - (high - low) / 2;
        if (mask_fits_rows(spec, middle))
            low = middle;
        else
            high = middle - 1;
    }
    return high;
}

GridSpec grid_spec_canonical(const GridSpec *spec)
{
    GridSpec canonical = *spec;
    if (spec->mask && spec->size.rows && spec->tiling->has_rectangle)
        canonical.size = (GridSize){most_mask_columns(spec), 0};
    else if (spec->tiling->is_own_rectangle && spec->size.rows == spec->size.columns)
        canonical.size.rows = 0;
    return canonical;
}

Point grid_spec_extent(const GridSpec *spec)
{
    if (!spec->mask)
        return spot_point(spec->tiling->span(spec->size));

    /* The cells of a ring can stick out of the mask on every side. */
    const GridSpec canonical = grid_spec_canonical(spec);
    const int64_t overhang = spec->tiling->is_round ? 2 * SPOT_UNIT : 0;
    return spot_point(spot_add(silhouette_cover(&canonical).span, (Spot){overhang, overhang}));
}

/* Beyond this, counts could overflow. */
static bool is_countable(GridSize size)
{
    return size.columns <= LIMIT_CELLS && size.rows <= LIMIT_CELLS;
}

uint64_t grid_spec_cells(const GridSpec *spec)
{
    const GridSpec canonical = grid_spec_canonical(spec);
    if (canonical.size.columns == 0)
        return 0;
    if (!is_countable(canonical.size))
        return UINT64_MAX;
    if (!spec->mask)
        return spec->tiling->count_cells(spec->size);
    return is_countable(silhouette_cover(&canonical).size) ? silhouette_estimate_cells(&canonical)
                                                           : UINT64_MAX;
}

static bool is_too_large(const GridSpec *spec, uint64_t limit)
{
    return grid_spec_cells(spec) > limit ||
           (spec->mask &&
            spec->tiling->count_cells(silhouette_cover(spec).size) > COVER_ALLOWANCE * limit);
}

static bool is_too_long(const GridSpec *spec, uint32_t limit)
{
    const GridSize size = spec->mask ? silhouette_cover(spec).size : spec->size;
    return size.columns > limit || size.rows > limit;
}

bool grid_spec_check(const GridSpec *spec, Error *error)
{
    const GridSpec canonical = grid_spec_canonical(spec);
    const Tiling *tiling = spec->tiling;
    const GridSize size = canonical.size;
    if (size.rows && !tiling->has_rectangle)
        return error_option(error, "size",
                            "a %s has no columns and rows; give one number, as in --size %u",
                            tiling->name, tiling->named_sizes[SIZE_MEDIUM]);
    if (size.columns == 0 || (!spec->mask && grid_spec_cells(spec) < 2))
        return error_option(error, "size", "a maze needs at least 2 cells; try a larger --size");
    if (tiling == &tiling_organic && (is_too_large(&canonical, LIMIT_ORGANIC_CELLS) ||
                                      is_too_long(&canonical, LIMIT_ORGANIC_SIDE)))
        return error_option(error, "size",
                            "this size is over the limit for organic mazes, of 250,000 cells and "
                            "2,000 on a side; try a smaller --size, or another --shape");
    if (is_too_large(&canonical, LIMIT_CELLS))
        return error_option(error, "size",
                            "this size is over the limit of 4,000,000 cells in a maze; "
                            "try a smaller --size");
    if (tiling == &tiling_triangle && size.columns == 1 && size.rows)
        return error_option(error, "size",
                            "triangles in one column touch only at their tips; "
                            "try --size 2x%u",
                            size.rows);
    return true;
}
