#include "maze/suiting.h"

#include <stddef.h>

#include "maze/likeness.h"
#include "maze/size.h"

enum { MOST_CRUMBS = 1 }; /* cells that letters may lose; more could be an accent */

/* Smaller first, which keeps the corridors as wide as they were reckoned. */
static const struct {
    int32_t columns, rows;
} nudges[] = {{0, 0}, {0, -1}, {-1, 0}, {-1, -1}, {1, 0}, {1, -1}, {0, 1},
              {2, 0}, {3, 0},  {4, 0},  {5, 0},   {6, 0}, {7, 0},  {8, 0}};

static bool is_lettered(const GridSpec *spec)
{
    return spec->mask && spec->mask->least_across;
}

bool suiting_matters(const Recipe *recipe)
{
    return recipe->symmetry || is_lettered(&recipe->grid);
}

static bool is_legible(const GridSpec *spec, Error *error)
{
    const uint32_t least = size_least_columns(spec);
    return grid_spec_canonical(spec).size.columns >= least ||
           error_option(error, "size",
                        "these letters need %u cells across to be read; use --size %u or more, "
                        "with no wider --corridor than that leaves, or fewer letters",
                        least, least);
}

static bool suits(const Recipe *recipe, const Grid *grid, Error *error)
{
    if (is_lettered(&grid->spec) && grid->dropped_cells > MOST_CRUMBS)
        return error_option(error, "size",
                            "at %u cells across, the letters fall apart; try a larger --size",
                            grid->spec.size.columns);
    Likeness likeness = {NULL, NULL};
    const bool found = !recipe->symmetry || likeness_find(grid, recipe->symmetry, &likeness, error);
    likeness_clear(&likeness);
    return found;
}

static const Grid *try_size(const Recipe *recipe, const GridSpec *spec, GridCache *grids,
                            Error *error)
{
    const Grid *grid = is_legible(spec, error) ? grid_cache_acquire(grids, spec, error) : NULL;
    if (!grid || suits(recipe, grid, error))
        return grid;
    grid_cache_release(grids, grid);
    return NULL;
}

/* Of the errors, that of the size as it was asked for is kept. */
static const Grid *nudge(Recipe *recipe, GridCache *grids, Error *error)
{
    const GridSpec asked = recipe->grid.mask ? grid_spec_canonical(&recipe->grid) : recipe->grid;
    for (size_t i = 0; i < sizeof nudges / sizeof *nudges; i++) {
        if (nudges[i].rows && asked.size.rows <= 1)
            continue;
        GridSpec spec = asked;
        spec.size.columns += (uint32_t)nudges[i].columns;
        spec.size.rows += (uint32_t)nudges[i].rows;
        Error failure;
        const Grid *grid = try_size(recipe, &spec, grids, &failure);
        if (grid) {
            recipe->grid = spec;
            return grid;
        }
        if (i == 0 || failure.kind != ERROR_REQUEST)
            *error = failure;
        if (failure.kind != ERROR_REQUEST)
            break;
    }
    return NULL;
}

const Grid *suiting_acquire(const Wish *wish, Recipe *recipe, GridCache *grids, Error *error)
{
    if (!suiting_matters(recipe))
        return grid_cache_acquire(grids, &recipe->grid, error);

    const uint32_t least = size_least_columns(&recipe->grid);
    if (wish->is_size_loose && grid_spec_canonical(&recipe->grid).size.columns < least)
        recipe->grid.size = (GridSize){least, 0};
    const GridSize asked = recipe->grid.size;
    const bool fits = grid_spec_check(&recipe->grid, error) && is_legible(&recipe->grid, error);
    const Grid *grid = fits ? nudge(recipe, grids, error) : NULL;
    const GridSize found = recipe->grid.size;
    const bool is_spelled_out = wish->recipe.grid.size.columns && !wish->is_size_loose &&
                                !wish->aspect && !recipe->grid.mask;
    if (!grid || !is_spelled_out || (found.columns == asked.columns && found.rows == asked.rows))
        return grid;

    grid_cache_release(grids, grid);
    if (found.rows)
        error_option(error, "symmetry",
                     "%ux%u %s cells do not have this symmetry; try --size %ux%u", asked.columns,
                     asked.rows, recipe->grid.tiling->name, found.columns, found.rows);
    else
        error_option(error, "symmetry", "this size does not have this symmetry; try --size %u",
                     found.columns);
    return NULL;
}
