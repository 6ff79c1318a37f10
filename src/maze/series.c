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

bool series_choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                   Choice *choice, Error *error)
{
    if (number < 1 || number > SERIES_LAST_NUMBER)
        return error_option(error, "first", "a series has mazes 1 to 1,000,000");
    if (wish->level != LEVEL_NONE)
        return search_level(key, number, wish, grids, choice, error);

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
