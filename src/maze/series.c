#include "maze/series.h"

#include "base/random.h"
#include "maze/search.h"
#include "maze/seed.h"

SeriesKey series_key(const char *seed)
{
    return series_branch(0, seed);
}

SeriesKey series_branch(SeriesKey key, const char *name)
{
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++)
        key = random_mix(key ^ *byte);
    return random_mix(key);
}

GridSize size_filling(const GridSpec *spec, uint32_t aspect)
{
    const Tiling *tiling = spec->tiling;
    if (!tiling->has_rectangle || spec->mask || aspect == 0 || spec->size.columns == 0)
        return spec->size;

    const uint32_t columns =
        spec->size.rows ? spec->size.columns : tiling->count_columns(spec->size.columns);
    const uint32_t rows = tiling_fit_rows(tiling, columns, 1000, aspect);
    return (GridSize){columns, columns == 1 && rows == 1 ? 2 : rows};
}

GridSize size_named(const Tiling *tiling, const Mask *mask, NamedSize name)
{
    /* A picture needs more cells than a plain outline before it can be recognised. */
    static const uint32_t across_mask[SIZE_COUNT] = {14, 20, 28, 42, 66};
    if (!mask)
        return (GridSize){tiling->named_sizes[name], 0};

    /* As many cells as squares would be. */
    const uint64_t wanted = (uint64_t)across_mask[name] * across_mask[name];
    uint32_t columns = 1;
    while (tiling->has_rectangle
               ? tiling->count_cells((GridSize){columns, tiling_fit_rows(tiling, columns, 1, 1)}) <
                     wanted
               : columns < across_mask[name])
        columns++;
    return (GridSize){columns, 0};
}

bool series_choose(SeriesKey key, uint32_t number, const Wish *wish, Workshop *workshop,
                   Choice *choice, Error *error)
{
    if (number < 1 || number > SERIES_LAST_NUMBER)
        return error_option(error, "first", "a series has mazes 1 to 1,000,000");
    if (wish->level != LEVEL_NONE)
        return search_level(key, number, wish, workshop, choice, error);

    *choice = (Choice){.recipe = wish->recipe};
    Recipe *recipe = &choice->recipe;
    if (!recipe->style)
        recipe->style = &style_digging;
    if (recipe->grid.size.columns == 0)
        recipe->grid.size = size_named(recipe->grid.tiling, recipe->grid.mask, SIZE_MEDIUM);
    recipe->grid.size = size_filling(&recipe->grid, wish->aspect);
    recipe->seed = seed_of_candidate(key, number, 0);
    return recipe_check(recipe, error);
}
