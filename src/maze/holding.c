#include "maze/holding.h"

#include <string.h>

/* A picture is altered only if it loses more than specks, and once altered it should be whole. */
enum { MOST_PERCENT_LOST = 6, MOST_PERCENT_LOST_WHEN_MENDED = 1 };

static bool check_whole(const Choice *choice, GridCache *grids, bool *is_whole, Error *error)
{
    const Grid *grid = grid_cache_acquire(grids, &choice->recipe.grid, error);
    if (!grid)
        return false;
    const uint64_t lost = grid->dropped_cells, all = lost + grid->cell_count;
    const bool is_mended = choice->recipe.grid.mask->is_mended;
    *is_whole = lost * 100 <= all * (is_mended ? MOST_PERCENT_LOST_WHEN_MENDED : MOST_PERCENT_LOST);
    grid_cache_release(grids, grid);
    return true;
}

static bool is_fault_of_mask(const Error *error)
{
    return error->kind == ERROR_REQUEST && error->option && strcmp(error->option, "mask") == 0;
}

/* Narrow bridges need a fine grid, which may be too much for the level. */
static bool wants_wider_bridges(const Wish *wish, const Choice *choice)
{
    return choice->missed && wish->recipe.grid.size.columns == 0 &&
           wish->recipe.grid.mask->is_mended;
}

bool holding_choose(Choose *choose, SeriesKey key, uint32_t number, const Wish *wish,
                    GridCache *grids, Choice *choice, Error *error)
{
    const Mask *mask = wish->recipe.grid.mask;
    if (!mask || !mask->variants[MASK_STURDIER])
        return choose(key, number, wish, grids, choice, error);

    bool is_chosen = false;
    for (Wish tried = *wish; mask; mask = mask->variants[MASK_STURDIER]) {
        tried.recipe.grid.mask = mask;
        Choice found;
        bool is_whole;
        if (!choose(key, number, &tried, grids, &found, error) ||
            !check_whole(&found, grids, &is_whole, error)) {
            if (is_fault_of_mask(error))
                continue;
            return is_chosen && error->kind == ERROR_REQUEST;
        }
        if (is_whole || !is_chosen)
            *choice = found;
        is_chosen = true;
        if (is_whole && !wants_wider_bridges(&tried, &found))
            break;
    }
    return is_chosen;
}
