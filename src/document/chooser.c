#include "document/chooser.h"

#include "base/length.h"
#include "figure/fit.h"

static const double PENCIL_CORRIDOR = 2 * MILLIMETRE;
static const double ROUNDING = 1e-6;

/* A corridor that mazes are held to. */
typedef struct {
    const Chooser *chooser;
    double corridor;
} Demand;

Chooser chooser_create(Document *document, Chapter *chapter)
{
    const Box area = document_area(document, 1);
    const Sizing sizing = sizing_create(chapter->settings, (Point){area.width, area.height},
                                        document->thinnest_line, document->smallest_text);
    MazeSettings mazes = chapter->settings->mazes;
    mazes.fills &= mazes_can_fill(&mazes);
    chapter->extent = mazes.fills || mazes.corridor_text ? sizing.frame : sizing_extent(&mazes);
    chapter->promised = mazes.corridor_text ? sizing.frame : (Point){0, 0};
    return (Chooser){.document = document,
                     .chapter = chapter,
                     .mazes = &chapter->settings->mazes,
                     .sizing = sizing};
}

static Fit fit_in(const Frame *frame, const Recipe *recipe)
{
    return fit_recipe(recipe, frame->box, &frame->look);
}

static bool can_print(const Frame *frame, const Recipe *recipe)
{
    const Fit fit = fit_recipe(recipe, frame->utmost, &frame->look);
    return fit_is_clear(&fit);
}

static double millimetres(double corridor)
{
    return floor(fmax(corridor, 0) / MILLIMETRE * 10) / 10;
}

static bool prints_wide_enough(const void *context, const Recipe *recipe)
{
    const Demand *demand = context;
    const Fit fit = fit_in(&demand->chooser->puzzle, recipe);
    return fit.corridor >= fmax(demand->corridor, fit.wall) - ROUNDING;
}

static const char *describe_more_room(const Chooser *chooser)
{
    return chooser->puzzle.per_page > 1 ? "fewer mazes on a page or a larger --paper"
                                        : "a larger --paper";
}

/* A size that has corridors this wide, and otherwise the proportions of the recipe's. */
static char *describe_mend(const Chooser *chooser, const Recipe *recipe, double corridor)
{
    const Point extent = grid_spec_extent(&recipe->grid);
    const double aspect = CLAMP(round(1000 * extent.y / extent.x), 1, 1e6);
    const Wish wish = {.recipe = *recipe, .aspect = recipe->grid.size.rows ? (uint32_t)aspect : 0};
    const GridSize size = sizing_largest(&wish, prints_wide_enough, &(Demand){chooser, corridor});
    const char *room = describe_more_room(chooser);
    const char *joint = chooser->puzzle.per_page > 1 ? "," : " or";
    if (size.columns == 0 || !chooser->document->settings->seed)
        return g_strdup(room);
    return size.rows && size.rows != size.columns
               ? g_strdup_printf("--size %ux%u%s %s", size.columns, size.rows, joint, room)
               : g_strdup_printf("--size %u%s %s", size.columns, joint, room);
}

/* Building the grid now also refuses a silhouette that falls apart before any file is begun. */
static bool check_mask(const Chooser *chooser, const GridSpec *spec, Error *error)
{
    const Document *document = chooser->document;
    const uint32_t shape = 1U << spec->tiling->id;
    if (!spec->mask || chooser->chapter->warned_of_specks & shape)
        return true;
    chooser->chapter->warned_of_specks |= shape;

    const Grid *grid = grid_cache_acquire(document->grids, spec, error);
    if (!grid)
        return false;
    if (!grid->bends &&
        spec->size.columns < size_named(spec->tiling, spec->mask, SIZE_TINY).columns &&
        !chooser->mazes->has_size && chooser->mazes->levels.from)
        report_warning(document->request.reporter,
                       "this level leaves too few cells to show the silhouette well; try a higher "
                       "--level, or --size tiny");
    if (grid->dropped_cells && spec->mask->id == 0)
        report_warning(document->request.reporter,
                       "left out %u detached %s of the mask; a maze must be in one piece",
                       grid->dropped_cells, grid->dropped_cells == 1 ? "cell" : "cells");
    grid_cache_release(document->grids, grid);
    return true;
}

static bool check_puzzle(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    Document *document = chooser->document;
    const Fit fit = fit_in(&chooser->puzzle, recipe);
    if (!fit_is_clear(&fit) && !can_print(&chooser->puzzle, recipe)) {
        g_autofree char *mend = describe_mend(chooser, recipe, 0);
        return fit_refuse(&fit, &chooser->puzzle.look, mend, error);
    }
    if (fit.corridor < PENCIL_CORRIDOR && !document->warned_of_corridor &&
        document->settings->pages.puzzles) {
        g_autofree char *mend = describe_mend(chooser, recipe, PENCIL_CORRIDOR);
        report_warning(document->request.reporter,
                       "corridors of %.1f mm are narrow for a pencil; try %s",
                       millimetres(fit.corridor), mend);
        document->warned_of_corridor = true;
    }
    return true;
}

static bool check_answer(const Frame *frame, const Recipe *recipe, Error *error)
{
    return frame->per_page == 0 || can_print(frame, recipe) ||
           error_option(error, "answers-per-page",
                        "the answers would be too small to print, with walls wider than the gaps "
                        "between them; use %s%sa larger --paper",
                        frame->look.wall > 0 ? "a thinner --wall, or " : "",
                        frame->per_page > 1 ? "a lower --answers-per-page or " : "");
}

bool chooser_check(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    return (chooser->document->settings->files.pageless ||
            (check_puzzle(chooser, recipe, error) &&
             check_answer(&chooser->answer, recipe, error))) &&
           check_mask(chooser, &recipe->grid, error);
}

/* The page gives a maze the frame that it was sized for, so only a look that came after the sizing
 * was frozen can make the printed corridor the narrower. */
static double corridor_of(const Chooser *chooser, const Recipe *recipe, double *wall)
{
    const double sized = sizing_corridor(&chooser->sizing, recipe, wall);
    if (sized < chooser->mazes->corridor)
        return sized;
    return fmin(sized, fit_in(&chooser->puzzle, recipe).corridor + ROUNDING);
}

static bool keeps_corridor(const void *context, const Recipe *recipe)
{
    const Chooser *chooser = context;
    double wall;
    const double corridor = corridor_of(chooser, recipe, &wall);
    return corridor >= fmax(chooser->mazes->corridor, wall);
}

static bool size_by_corridor(const Chooser *chooser, Wish *wish, Error *error)
{
    const Wish unsized = {.recipe = wish->recipe, .aspect = wish->aspect};
    wish->recipe.grid.size = sizing_largest(&unsized, keeps_corridor, chooser);
    return wish->recipe.grid.size.columns > 0 ||
           error_option(error, "corridor",
                        "no %s maze on this page has corridors of %s; use a narrower --corridor, "
                        "or else %s",
                        wish->recipe.grid.tiling->name, chooser->mazes->corridor_text,
                        describe_more_room(chooser));
}

static bool refuse_narrow(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    const MazeSettings *mazes = chooser->mazes;
    g_autofree char *mend = describe_mend(chooser, recipe, mazes->corridor);
    return error_option(
        error, "corridor", "this size has corridors of %.1f mm, not the %s asked for; try %s",
        millimetres(fit_in(&chooser->puzzle, recipe).corridor), mazes->corridor_text, mend);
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
    const MazeSettings *mazes = chooser->mazes;
    GridCache *grids = chooser->document->grids;
    const bool may_resize = mazes->corridor_text && !mazes->has_size;
    if (may_resize && wish.level == LEVEL_NONE && !size_by_corridor(chooser, &wish, error))
        return false;
    if (!expect_wish(chooser, &wish, error) ||
        !series_choose(key, number, &wish, grids, choice, error))
        return false;
    if (!mazes->corridor_text)
        return true;
    if (!may_resize)
        return fit_in(&chooser->puzzle, &choice->recipe).corridor >= mazes->corridor - ROUNDING ||
               refuse_narrow(chooser, &choice->recipe, error);
    return corridor_of(chooser, &choice->recipe, &(double){0}) >= mazes->corridor ||
           (size_by_corridor(chooser, &wish, error) &&
            series_choose(key, number, &wish, grids, choice, error));
}

static void warn_of_level(const Chooser *chooser, Level level, const Choice *choice)
{
    if (!choice->missed || chooser->chapter->warned_of_level)
        return;
    chooser->chapter->warned_of_level = true;
    report_warning(chooser->document->request.reporter,
                   "level %g is out of reach: these mazes run from about level %.1f to %.1f, so "
                   "this is the nearest; a different size goes further",
                   (double)level / LEVEL_UNIT, (double)choice->easiest / LEVEL_UNIT,
                   (double)choice->hardest / LEVEL_UNIT);
}

bool chooser_choose(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                    Puzzle *puzzle, Error *error)
{
    if (chooser->mazes->fills)
        wish.aspect = sizing_aspect(&chooser->sizing, &wish.recipe);

    Choice choice = {0};
    if (!choose(chooser, key, number, wish, &choice, error) ||
        !chooser_check(chooser, &choice.recipe, error))
        return false;
    warn_of_level(chooser, wish.level, &choice);
    puzzle->recipe = choice.recipe;
    puzzle->effort = choice.effort;
    puzzle->level = choice.missed || mazes_rise(chooser->mazes) ? LEVEL_NONE : wish.level;
    return true;
}
