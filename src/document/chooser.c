#include "document/chooser.h"

#include "document/lookahead.h"
#include "document/maze_checks.h"
#include "lesson/sizes.h"
#include "maze/size.h"

Chooser chooser_create(Document *document, Chapter *chapter)
{
    const Box area = document_area(document, 1);
    const Sizing sizing = sizing_create(chapter->settings, (Point){area.width, area.height},
                                        document->thinnest_line, document->smallest_text);
    MazeSettings mazes = chapter->settings->mazes;
    mazes.fills &= mazes_can_fill(&mazes);
    chapter->extent = mazes.fills || mazes.corridor_text ? sizing.frame : sizing_extent(&mazes);
    const bool has_blanks =
        mazes.secrets.kind == SECRET_MESSAGE; /* which sizing knows nothing of */
    chapter->promised = !has_blanks && mazes.corridor_text ? sizing.frame : (Point){0, 0};
    return (Chooser){.document = document,
                     .chapter = chapter,
                     .mazes = &chapter->settings->mazes,
                     .sizing = sizing};
}

/* The page gives a maze the frame that it was sized for, so only a look that came after the sizing
 * was frozen can make the printed corridor the narrower. */
static double corridor_of(const Chooser *chooser, const Recipe *recipe, double *wall)
{
    const double sized = sizing_corridor(&chooser->sizing, recipe, wall);
    if (stances[maze_stance(chooser->puzzles, recipe)].is_turned)
        return maze_printed_corridor(chooser, recipe);
    if (sized < chooser->mazes->corridor)
        return sized;
    return fmin(sized, maze_printed_corridor(chooser, recipe));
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
    wish->is_size_loose &= wish->recipe.secret.kind != SECRET_MESSAGE;
    wish->recipe.grid.size = sizing_largest(&unsized, keeps_corridor, chooser);
    return wish->recipe.grid.size.columns > 0 ||
           maze_refuse_corridor(chooser, &wish->recipe, error);
}

/* These wishes build grids or mazes before one is chosen. */
static bool expect_wish(const Chooser *chooser, const Wish *wish, Error *error)
{
    Error reported_later;
    GridSpec spec = wish->recipe.grid;
    const bool builds =
        wish->level != LEVEL_NONE || spec.mask || wish->winding || wish->recipe.symmetry;
    if (!builds || spec.size.columns == 0 || !grid_spec_check(&spec, &reported_later))
        return true;
    spec.size = size_filling(&spec, wish->aspect);
    return document_expect_grid(chooser->document, &spec, error);
}

static bool is_sized_by_corridor(const MazeSettings *mazes)
{
    return mazes->corridor_text && !mazes->has_size;
}

/* At the least size at which they are whole and can be read; infinite if there is none. */
static double corridor_of_letters(const Chooser *chooser, const Wish *wish, uint32_t least)
{
    Recipe recipe;
    if (!maze_try_size(chooser, &wish->recipe, (GridSize){least, 0}, &recipe))
        return INFINITY;
    return fmin(corridor_of(chooser, &recipe, &(double){0}),
                maze_printed_corridor(chooser, &recipe));
}

/* Letters that are too coarse would be advised a larger size, which --corridor may not allow. */
static bool check_letters(const Chooser *chooser, const Wish *wish, Error *error)
{
    const uint32_t least = size_least_columns(&wish->recipe.grid);
    const GridSpec *spec = &wish->recipe.grid;
    if (!chooser->mazes->corridor_text || least == 0 || wish->is_size_loose ||
        spec->size.columns == 0 || grid_spec_canonical(spec).size.columns >= least)
        return true;
    const double corridor = corridor_of_letters(chooser, wish, least);
    return corridor >= chooser->mazes->corridor ||
           maze_refuse_letters(chooser, &wish->recipe, corridor, error);
}

/* With no size given, --corridor picks one. Beside a level it only sets the largest. */
static bool choose(const Chooser *chooser, SeriesKey key, uint32_t number, Choice *choice,
                   Error *error)
{
    Wish wish = *chooser->wish;
    GridCache *grids = chooser->grids;
    const MazeSettings *mazes = chooser->mazes;
    const bool may_resize = is_sized_by_corridor(mazes);
    if (may_resize && wish.level == LEVEL_NONE && !size_by_corridor(chooser, &wish, error))
        return false;
    if (!check_letters(chooser, &wish, error) || !expect_wish(chooser, &wish, error) ||
        !series_choose(key, number, &wish, grids, choice, error))
        return false;
    if (!mazes->corridor_text)
        return true;
    if (!may_resize)
        return maze_printed_corridor(chooser, &choice->recipe) >= mazes->corridor ||
               maze_refuse_narrow(chooser, &choice->recipe, error);
    return corridor_of(chooser, &choice->recipe, &(double){0}) >= mazes->corridor ||
           (size_by_corridor(chooser, &wish, error) && check_letters(chooser, &wish, error) &&
            series_choose(key, number, &wish, grids, choice, error));
}

static void warn_of_level(const Chooser *chooser, Level level, const Choice *choice)
{
    if (!choice->missed || chooser->chapter->warned_of_level)
        return;
    chooser->chapter->warned_of_level = true;
    if (choice->easiest < level && level < choice->hardest) {
        report_warning(chooser->document->request.reporter,
                       "few of these mazes are at level %g, and the nearest found is at %.1f; try "
                       "another --seed or a slightly higher --level",
                       (double)level / LEVEL_UNIT,
                       (double)effort_level(choice->effort) / LEVEL_UNIT);
        return;
    }
    report_warning(chooser->document->request.reporter,
                   "level %g is out of reach: these mazes run from about level %.1f to %.1f, so "
                   "this is the nearest; %s",
                   (double)level / LEVEL_UNIT, (double)choice->easiest / LEVEL_UNIT,
                   (double)choice->hardest / LEVEL_UNIT,
                   choice->recipe.grid.mask && choice->recipe.grid.mask->least_across &&
                           level < choice->easiest
                       ? "fewer letters make an easier maze"
                   : is_sized_by_corridor(chooser->mazes) && level > choice->hardest
                       ? "a narrower --corridor or a larger --paper goes further"
                       : "a different size goes further");
}

/* A wide corridor may leave a few cells with nothing to choose between. */
static bool warn_of_triviality(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    enum { MOST_CELLS = 200, TRIVIAL_BELOW = LEVEL_LOWEST / 2 };
    if (!is_sized_by_corridor(chooser->mazes) || chooser->chapter->warned_of_level ||
        recipe->lesson.kind || recipe->style->is_one_way ||
        grid_spec_cells(&recipe->grid) > MOST_CELLS)
        return true;
    Effort effort;
    Maze *maze = maze_create(recipe, chooser->document->grids, error);
    const bool measured = maze && effort_measure(maze, &effort, error);
    if (measured && effort_level(effort) < TRIVIAL_BELOW) {
        chooser->chapter->warned_of_level = true;
        report_warning(chooser->document->request.reporter,
                       "corridors of %s leave room for only %u cells, which is hardly a maze; try "
                       "a narrower --corridor or a larger --paper",
                       chooser->mazes->corridor_text, maze->grid->cell_count);
    }
    maze_destroy(maze);
    return measured;
}

static void warn_of_route(const Chooser *chooser, const Choice *choice)
{
    if (!choice->dull || chooser->chapter->warned_of_route)
        return;
    chooser->chapter->warned_of_route = true;
    report_warning(chooser->document->request.reporter,
                   "no route of this size and style winds, so this is the nearest; try a larger "
                   "--size or another --style");
}

/* In tenths, less what a border, the instruction and the markers may take. */
static void give_room(const Chooser *chooser, Wish *wish)
{
    const int least =
        chooser->chapter->settings->per_page == 1 ? LABEL_POINTS : SHARED_LABEL_POINTS;
    wish->room.width = (uint32_t)(chooser->sizing.frame.x * 8.3) / least;
    wish->room.height = (uint32_t)(chooser->sizing.frame.y * 6.7) / least;
}

static void warn_of_message(const Chooser *chooser, Level level, const Choice *choice)
{
    const Settings *settings = chooser->document->settings;
    const Reporter *reporter = chooser->document->request.reporter;
    if (choice->recipe.secret.kind != SECRET_MESSAGE || chooser->chapter->warned_of_message)
        return;
    const bool is_printed = !settings->files.pageless && settings->pages.puzzles;
    const double points = is_printed ? maze_letter_size(chooser, &choice->recipe) : INFINITY;
    const bool is_small = points < chooser->puzzles->look.least_label;
    if (is_small)
        report_warning(
            reporter,
            "some of the message's letters will be about %.0f pt, which is small for a child; "
            "try a smaller --size or --level, a shorter message or a larger --paper",
            floor(points));
    else if (choice->raised)
        report_warning(reporter,
                       "routes at level %g are too short for the message, so the maze is harder; "
                       "a shorter message keeps the level",
                       (double)level / LEVEL_UNIT);
    chooser->chapter->warned_of_message = is_small || choice->raised;
}

/* Completes the wish, and gives a chooser for that one maze. */
static Chooser focus(const Chooser *chooser, Wish *wish, GridCache *grids)
{
    if (chooser->mazes->fills)
        wish->aspect = sizing_aspect(&chooser->sizing, &wish->recipe);
    give_room(chooser, wish);
    Chooser focused = *chooser;
    focused.wish = wish;
    focused.grids = grids;
    return focused;
}

Choice *chooser_search_ahead(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                             GridCache *grids)
{
    Choice choice = {0};
    const bool is_worth_it = (wish.level != LEVEL_NONE || wish.winding) &&
                             grid_spec_cells(&wish.recipe.grid) <= POSTER_CELLS;
    const Chooser focused = focus(chooser, &wish, grids);
    return is_worth_it && choose(&focused, key, number, &choice, &(Error){0})
               ? g_memdup2(&choice, sizeof choice)
               : NULL;
}

bool chooser_choose(const Chooser *chooser, SeriesKey key, uint32_t number, Wish wish,
                    const Choice *found, Puzzle *puzzle, Error *error)
{
    const Chooser focused = focus(chooser, &wish, chooser->document->grids);
    Choice choice = found ? *found : (Choice){0};
    if (!(found || choose(&focused, key, number, &choice, error)) ||
        !maze_check(&focused, &choice.recipe, error))
        return false;
    warn_of_level(chooser, wish.level, &choice);
    if (!warn_of_triviality(chooser, &choice.recipe, error))
        return false;
    warn_of_route(chooser, &choice);
    warn_of_message(chooser, wish.level, &choice);
    puzzle->recipe = choice.recipe;
    puzzle->effort = choice.effort;
    puzzle->level =
        choice.missed || choice.raised || mazes_rise(chooser->mazes) ? LEVEL_NONE : wish.level;
    return true;
}
