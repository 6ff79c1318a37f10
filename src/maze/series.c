#include "maze/series.h"

#include "base/random.h"
#include "maze/holding.h"
#include "maze/likeness.h"
#include "maze/message.h"
#include "maze/reveal.h"
#include "maze/search.h"
#include "maze/seed.h"
#include "maze/suiting.h"
#include "maze/teaching.h"
#include "maze/walk_limit.h"
#include "maze/winding.h"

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

/* Settles the size, and tells how many candidates there is time for. */
static bool prepare(const Wish *wish, Recipe *recipe, GridCache *grids, uint32_t *most,
                    Error *error)
{
    enum { LEAST_TRIES = 4, CELLS_TRIED = 1000000, LABYRINTH_CELLS_TRIED = 1000 };
    *most = 1;
    const bool may_be_slow = recipe->style->wanders && recipe->grid.mask;
    if (!may_be_slow && !wish->winding && !suiting_matters(recipe))
        return true;
    const Grid *grid = suiting_acquire(wish, recipe, grids, error);
    if (!grid)
        return false;

    const uint32_t cells = recipe->style->is_one_way ? LABYRINTH_CELLS_TRIED : CELLS_TRIED;
    const uint32_t tries = LEAST_TRIES + cells / grid->cell_count;
    const bool counted = walk_limit_count(recipe->style, grid, most, error);
    grid_cache_release(grids, grid);
    *most = tries < *most ? tries : *most;
    *most = MOST_CANDIDATES < *most ? MOST_CANDIDATES : *most;
    return counted && (*most > 0 || walk_limit_refuse(recipe->style, error));
}

/* The first candidate that winds, or else the one that comes nearest. */
static bool choose_winding(SeriesKey key, uint32_t number, uint32_t most, GridCache *grids,
                           Choice *choice, Error *error)
{
    Recipe recipe = choice->recipe;
    uint32_t least = UINT32_MAX;
    for (uint32_t candidate = 0; candidate < most && least > 0; candidate++) {
        recipe.seed = seed_of_candidate(key, number, candidate);
        Maze *maze = maze_create(&recipe, grids, error);
        uint32_t lack;
        const bool measured = maze && winding_measure(maze, &lack, error);
        maze_destroy(maze);
        if (!measured)
            return false;
        if (lack < least) {
            least = lack;
            choice->recipe = recipe;
        }
    }
    choice->dull = least > 0;
    return true;
}

static bool choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                   Choice *choice, Error *error)
{
    if (number < 1 || number > SERIES_LAST_NUMBER)
        return error_option(error, "first", "a series has mazes 1 to 1,000,000");
    if (wish->recipe.lesson.kind)
        return teaching_choose(key, number, wish, grids, choice, error);
    const Mask *mask = wish->recipe.grid.mask;
    if (mask && wish->recipe.symmetry && !likeness_check_mask(mask, wish->recipe.symmetry, error))
        return false;
    if (wish->level != LEVEL_NONE)
        return search_level(key, number, wish, grids, choice, error);

    *choice = (Choice){.recipe = wish->recipe};
    Recipe *recipe = &choice->recipe;
    if (!recipe->style)
        recipe->style = &style_digging;
    if (recipe->grid.size.columns == 0)
        recipe->grid.size = size_named(recipe->grid.tiling, mask, SIZE_MEDIUM);
    recipe->grid.size = size_filling(&recipe->grid, wish->aspect);
    if (secret_is_drawn(&recipe->secret) && !reveal_choose_size(wish, &recipe->grid.size, error))
        return false;
    recipe->seed = seed_of_candidate(key, number, 0);
    uint32_t most;
    return recipe_check(recipe, error) && prepare(wish, recipe, grids, &most, error) &&
           (!wish->winding || choose_winding(key, number, most, grids, choice, error));
}

bool series_choose(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                   Choice *choice, Error *error)
{
    if (wish->recipe.secret.kind == SECRET_MESSAGE && !wish->recipe.lesson.kind)
        return message_choose(choose, key, number, wish, grids, choice, error);
    return holding_choose(choose, key, number, wish, grids, choice, error);
}
