#include "document/chooser.h"

#include "base/length.h"
#include "base/limits.h"
#include "figure/fit.h"
#include "maze/size.h"

static const double PENCIL_CORRIDOR = 2 * MILLIMETRE;

static Fit fit_of(const Chooser *chooser, const Recipe *recipe)
{
    return fit_recipe(recipe, chooser->frame, chooser->look);
}

static uint32_t frame_aspect(const Chooser *chooser, const Recipe *recipe)
{
    Recipe filled = *recipe;
    filled.grid.size.rows = 1; /* a rectangle, whose markers may lie elsewhere than its shape's */
    const Box room = fit_room(&filled, chooser->frame, chooser->look);
    return (uint32_t)CLAMP(round(1000 * room.height / fmax(room.width, 1)), 1, 1e6);
}

/* The largest size whose corridors are this wide, or one of no columns. */
static GridSize largest_size(const Chooser *chooser, Recipe recipe, uint32_t aspect,
                             double corridor)
{
    const Wish wish = {.recipe = recipe, .aspect = aspect};
    GridSize largest = {0, 0};
    for (uint32_t step = 1 << 11; step > 0; step /= 2) {
        recipe.grid = wish_grid(&wish, largest.columns + step);
        const Fit fit = fit_of(chooser, &recipe);
        if (fit.corridor >= fmax(corridor, fit.wall) &&
            grid_spec_cells(&recipe.grid) <= LIMIT_CELLS)
            largest = recipe.grid.size;
    }
    Error too_small;
    recipe.grid.size = largest;
    return largest.columns && grid_spec_check(&recipe.grid, &too_small) ? largest : (GridSize){0};
}

static bool can_choose_size(const Chooser *chooser)
{
    return option_serves(&option_table[OPTION_SIZE], options_command(chooser->options));
}

/* A size that has corridors this wide, and otherwise the proportions of the recipe's. */
static char *describe_mend(const Chooser *chooser, const Recipe *recipe, double corridor)
{
    const Point extent = grid_spec_extent(&recipe->grid);
    const double aspect = CLAMP(round(1000 * extent.y / extent.x), 1, 1e6);
    const GridSize size =
        largest_size(chooser, *recipe, recipe->grid.size.rows ? (uint32_t)aspect : 0, corridor);
    const char *layout = "fewer mazes on a page or a larger --paper";
    if (size.columns == 0 || !can_choose_size(chooser))
        return g_strdup(layout);
    return size.rows && size.rows != size.columns
               ? g_strdup_printf("--size %ux%u, %s", size.columns, size.rows, layout)
               : g_strdup_printf("--size %u, %s", size.columns, layout);
}

/* Building the grid now also refuses a silhouette that falls apart before any file is begun. */
static bool check_mask(Chooser *chooser, const GridSpec *spec, Error *error)
{
    const uint32_t shape = 1U << spec->tiling->id;
    if (!spec->mask || chooser->warned_of_specks & shape)
        return true;
    chooser->warned_of_specks |= shape;

    const Grid *grid = grid_cache_acquire(chooser->document->grids, spec, error);
    if (!grid)
        return false;
    if (spec->size.columns < size_named(spec->tiling, spec->mask, SIZE_TINY).columns &&
        !options_has(chooser->options, OPTION_SIZE) && options_has(chooser->options, OPTION_LEVEL))
        report_warning(chooser->document->request->reporter,
                       "this level leaves too few cells to show the silhouette well; try a higher "
                       "--level, or --size tiny");
    if (grid->dropped_cells && spec->mask->id == 0)
        report_warning(chooser->document->request->reporter,
                       "left out %u detached %s of the mask; a maze must be in one piece",
                       grid->dropped_cells, grid->dropped_cells == 1 ? "cell" : "cells");
    grid_cache_release(chooser->document->grids, grid);
    return true;
}

static bool check_answer(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    if (chooser->answer_frame.width == 0)
        return true;
    const Fit fit = fit_recipe(recipe, chooser->answer_frame, chooser->look);
    return fit_is_clear(&fit) ||
           error_option(error, "answers-per-page",
                        "in the answers, walls would be wider than the gaps between them; use a "
                        "lower --answers-per-page%s or a larger --paper",
                        chooser->look->wall > 0 ? ", a thinner --wall" : "");
}

bool chooser_check(Chooser *chooser, const Recipe *recipe, Error *error)
{
    const Request *request = chooser->document->request;
    if (request->pageless)
        return check_mask(chooser, &recipe->grid, error);

    const Fit fit = fit_of(chooser, recipe);
    if (!fit_is_clear(&fit)) {
        g_autofree char *mend = describe_mend(chooser, recipe, 0);
        return fit_refuse(&fit, chooser->look, mend, error);
    }
    if (!check_answer(chooser, recipe, error))
        return false;
    if (fit.corridor < PENCIL_CORRIDOR && !chooser->warned_of_corridor) {
        g_autofree char *mend = describe_mend(chooser, recipe, PENCIL_CORRIDOR);
        report_warning(request->reporter, "corridors of %.1f mm are narrow for a pencil; try %s",
                       floor(fit.corridor / MILLIMETRE * 10) / 10, mend);
        chooser->warned_of_corridor = true;
    }
    return check_mask(chooser, &recipe->grid, error);
}

static double wanted_corridor(const Chooser *chooser)
{
    return options_get(chooser->options, OPTION_CORRIDOR)->length;
}

static bool is_too_narrow(const Chooser *chooser, const Recipe *recipe)
{
    return options_has(chooser->options, OPTION_CORRIDOR) &&
           fit_of(chooser, recipe).corridor < wanted_corridor(chooser);
}

static bool size_by_corridor(const Chooser *chooser, Wish *wish, Error *error)
{
    wish->recipe.grid.size =
        largest_size(chooser, wish->recipe, wish->aspect, wanted_corridor(chooser));
    return wish->recipe.grid.size.columns > 0 ||
           error_option(error, "corridor",
                        "no %s maze on this page has corridors of %s; use a narrower --corridor, "
                        "fewer mazes on a page or a larger --paper",
                        wish->recipe.grid.tiling->name,
                        options_text(chooser->options, OPTION_CORRIDOR));
}

static bool refuse_narrow(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    g_autofree char *mend = describe_mend(chooser, recipe, wanted_corridor(chooser));
    return error_option(error, "corridor",
                        "this size has corridors of %.1f mm, not the %s asked for; try %s",
                        floor(fmax(fit_of(chooser, recipe).corridor, 0) / MILLIMETRE * 10) / 10,
                        options_text(chooser->options, OPTION_CORRIDOR), mend);
}

/* A level or a silhouette builds mazes before one is chosen. */
static bool expect_wish(const Chooser *chooser, const Wish *wish, Error *error)
{
    Error reported_later;
    GridSpec spec = wish->recipe.grid;
    const bool builds = wish->level != LEVEL_NONE || spec.mask;
    if (!builds || spec.size.columns == 0 || !grid_spec_check(&spec, &reported_later))
        return true;
    spec.size = size_filling(&spec, wish->aspect);
    return document_expect_grid(chooser->document, &spec, error);
}

/* With no size given, --corridor picks one. Beside a level it only sets the largest. */
static bool choose(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                   Choice *choice, Error *error)
{
    GridCache *grids = chooser->document->grids;
    const bool may_resize = options_has(chooser->options, OPTION_CORRIDOR) &&
                            !options_has(chooser->options, OPTION_SIZE);
    if (may_resize && wish.level == LEVEL_NONE && !size_by_corridor(chooser, &wish, error))
        return false;
    if (!expect_wish(chooser, &wish, error) ||
        !series_choose(key, number, &wish, grids, choice, error))
        return false;
    if (!is_too_narrow(chooser, &choice->recipe))
        return true;
    if (!may_resize)
        return refuse_narrow(chooser, &choice->recipe, error);
    return size_by_corridor(chooser, &wish, error) &&
           series_choose(key, number, &wish, grids, choice, error);
}

static void warn_of_level(Chooser *chooser, Level level, const Choice *choice)
{
    if (!choice->missed || chooser->warned_of_level)
        return;
    chooser->warned_of_level = true;
    report_warning(chooser->document->request->reporter,
                   "level %g is out of reach: these mazes run from about level %.1f to %.1f, so "
                   "this is the nearest; a different size goes further",
                   (double)level / LEVEL_UNIT, (double)choice->easiest / LEVEL_UNIT,
                   (double)choice->hardest / LEVEL_UNIT);
}

bool chooser_choose(Chooser *chooser, SeriesKey key, uint32_t number, Wish wish, Puzzle *puzzle,
                    Error *error)
{
    if (options_flag(chooser->options, OPTION_FILL))
        wish.aspect = frame_aspect(chooser, &wish.recipe);

    Choice choice = {0};
    if (!choose(chooser, key, number, wish, &choice, error) ||
        !chooser_check(chooser, &choice.recipe, error))
        return false;
    warn_of_level(chooser, wish.level, &choice);
    *puzzle = (Puzzle){
        .recipe = choice.recipe,
        .number = number,
        .effort = choice.effort,
        .level = wish.level,
        .date = DATE_NONE,
    };
    return true;
}
