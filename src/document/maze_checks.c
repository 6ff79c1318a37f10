#include "document/maze_checks.h"

#include "base/length.h"
#include "figure/cell_text.h"
#include "maze/code.h"
#include "maze/holding.h"
#include "maze/size.h"
#include "maze/suiting.h"

static const double PENCIL_CORRIDOR = 2 * MILLIMETRE;
static const double SPREAD = 1.15; /* of the narrowest curved corridor, from one maze to the next */
static const double ROUNDING = 1e-6;

/* A corridor that mazes are held to; with 0 they need only be printable. */
typedef struct {
    const Frame *frame;
    double corridor;
} Demand;

static bool meets(const void *context, const Recipe *recipe)
{
    const Demand *demand = context;
    const Frame *frame = demand->frame;
    const Fit fit =
        fit_recipe(recipe, demand->corridor > 0 ? frame->box : frame->utmost, &frame->look);
    return fit_is_clear(&fit) && fit.corridor + ROUNDING >= demand->corridor;
}

double frame_corridor(const Frame *frame, const Recipe *recipe)
{
    return fit_recipe(recipe, frame->box, &frame->look).corridor + ROUNDING;
}

size_t maze_stance(const Frame frames[STANCE_COUNT], const Recipe *recipe)
{
    const double wanted = stance_wanted_corridor(recipe, &frames->look);
    size_t best = 0;
    double widest = 0;
    for (size_t i = 0; i < STANCE_COUNT && widest < wanted; i++) {
        const double corridor = frames[i].per_page ? frame_corridor(&frames[i], recipe) : 0;
        best = corridor > widest ? i : best;
        widest = fmax(widest, corridor);
    }
    return best;
}

/* A book sorts its mazes once they are chosen, so any of them may come to have any design. */
static const Frame *tightest_frame(const Chooser *chooser, const Recipe *recipe)
{
    const Frame *tightest = &chooser->puzzles[maze_stance(chooser->puzzles, recipe)];
    for (size_t i = 0; i < chooser->other_count; i++) {
        const Frame *frames = chooser->others + i * STANCE_COUNT;
        const Frame *other = &frames[maze_stance(frames, recipe)];
        if (frame_corridor(other, recipe) < frame_corridor(tightest, recipe))
            tightest = other;
    }
    return tightest;
}

double maze_printed_corridor(const Chooser *chooser, const Recipe *recipe)
{
    return frame_corridor(tightest_frame(chooser, recipe), recipe);
}

double maze_letter_size(const Chooser *chooser, const Recipe *recipe)
{
    const Document *document = chooser->document;
    const Frame *frame = tightest_frame(chooser, recipe);
    double size = CELL_TEXT_SHARE * maze_printed_corridor(chooser, recipe);
    const bool is_uneven = recipe->grid.tiling->build || figure_is_curved(recipe, &frame->look);
    if (!is_uneven || size > 2 * frame->look.least_label || size < frame->look.least_label / 3)
        return size;

    Error reported_later;
    Figure figure;
    Maze *maze = maze_create(recipe, document->grids, &reported_later);
    if (maze && figure_place(&figure, maze, frame->box, &frame->look, document->measurer,
                             &reported_later)) {
        size = cell_text_smallest(&figure, document->measurer);
        figure_clear(&figure);
    }
    maze_destroy(maze);
    return size;
}

static double millimetres(double corridor)
{
    return floor(fmax(corridor, 0) / MILLIMETRE * 10) / 10;
}

static uint32_t fewest_columns_for_mask(const GridSpec *spec)
{
    return spec->mask ? size_named(spec->tiling, spec->mask, SIZE_TINY).columns : 1;
}

static const char *describe_more_room(const Chooser *chooser, const Recipe *recipe)
{
    const Point paper = chooser->document->settings->paper.size;
    const Mask *mask = recipe->grid.mask;
    if (chooser->puzzles->per_page == 1 && paper.x < paper.y && mask && !mask->least_across &&
        mask->width > 2 * mask->height)
        return "--landscape, and if need be a larger --paper";
    return chooser->puzzles->per_page > 1 ? "fewer mazes on a page or a larger --paper"
                                          : "a larger --paper";
}

/* In a class, a size that suits one name may be too small for the next. */
static bool keeps_secret(const Chooser *chooser, Recipe recipe, GridSize size)
{
    const bool names_differ =
        recipe.secret.kind == SECRET_WORDS && chooser->document->settings->command == COMMAND_CLASS;
    recipe.grid.size = size;
    return !secret_is_drawn(&recipe.secret) ||
           (!names_differ && recipe_check(&recipe, &(Error){0}));
}

static bool choose_grid(SeriesKey key G_GNUC_UNUSED, uint32_t number G_GNUC_UNUSED,
                        const Wish *wish, GridCache *grids, Choice *choice, Error *error)
{
    *choice = (Choice){.recipe = wish->recipe};
    const Grid *grid = suiting_acquire(wish, &choice->recipe, grids, error);
    if (grid)
        grid_cache_release(grids, grid);
    return grid != NULL;
}

bool maze_try_size(const Chooser *chooser, const Recipe *recipe, GridSize size, Recipe *outcome)
{
    Wish wish = {.recipe = *recipe};
    wish.recipe.grid.mask = chooser->wish->recipe.grid.mask;
    wish.recipe.grid.size = size;
    Choice choice;
    if (!holding_choose(choose_grid, 0, 1, &wish, chooser->grids, &choice, &(Error){0}))
        return false;
    *outcome = choice.recipe;
    return true;
}

/* Curved walls can have little more than half the planned width, so near the limit they are built
 * and measured. */
static bool needs_measuring(const Recipe *recipe, const Frame *frame, double planned)
{
    return planned < 2 * PENCIL_CORRIDOR && figure_is_curved(recipe, &frame->look);
}

static bool really_meets(const Chooser *chooser, const Recipe *recipe, double corridor)
{
    const Frame *frame = tightest_frame(chooser, recipe);
    if (!meets(&(Demand){frame, corridor}, recipe))
        return false;
    if (corridor < PENCIL_CORRIDOR ||
        !needs_measuring(recipe, frame, frame_corridor(frame, recipe)))
        return true;
    double measured;
    return figure_measure(recipe, chooser->grids, frame->box, &frame->look, &measured,
                          &(Error){0}) &&
           measured >= SPREAD * PENCIL_CORRIDOR;
}

/* The largest size, from this one down, at which a mask really has such corridors; or none. */
static GridSize prove_size(const Chooser *chooser, const Recipe *recipe, GridSize size,
                           double corridor)
{
    enum { MOST_TRIES = 8 };
    if (!recipe->grid.mask || !chooser->wish)
        return size;
    for (int i = 0; i < MOST_TRIES && size.columns >= fewest_columns_for_mask(&recipe->grid); i++) {
        Recipe outcome;
        if (maze_try_size(chooser, recipe, size, &outcome) &&
            really_meets(chooser, &outcome, corridor))
            return size;
        size.columns -= 1 + size.columns / 50;
    }
    return (GridSize){0, 0};
}

/* A size that has corridors this wide, and otherwise the proportions of the recipe's; or NULL. It
 * is never one at which a silhouette or a hidden word would be lost. */
static char *describe_size(const Chooser *chooser, const Recipe *recipe, double corridor)
{
    const Point extent = grid_spec_extent(&recipe->grid);
    const double aspect = CLAMP(round(1000 * extent.y / extent.x), 1, 1e6);
    const Wish wish = {.recipe = *recipe, .aspect = recipe->grid.size.rows ? (uint32_t)aspect : 0};
    const GridSize largest =
        sizing_largest(&wish, meets, &(Demand){tightest_frame(chooser, recipe), corridor});
    const GridSize size = prove_size(chooser, recipe, largest, corridor);
    if (size.columns < fewest_columns_for_mask(&recipe->grid) ||
        !chooser->document->settings->seed || !keeps_secret(chooser, *recipe, size))
        return NULL;
    if (chooser->mazes->levels.from && !chooser->mazes->has_size)
        return g_strdup("a lower --level");
    return size.rows && size.rows != size.columns
               ? g_strdup_printf("--size %ux%u", size.columns, size.rows)
               : g_strdup_printf("--size %u", size.columns);
}

static char *describe_mend(const Chooser *chooser, const Recipe *recipe, double corridor)
{
    g_autofree char *size = describe_size(chooser, recipe, corridor);
    const char *room = describe_more_room(chooser, recipe);
    const char *joint = chooser->puzzles->per_page > 1 ? "," : " or";
    return size ? g_strdup_printf("%s%s %s", size, joint, room) : g_strdup(room);
}

/* Returns whether there was anything to say. */
static bool warn_of_mask(const Chooser *chooser, const Grid *grid)
{
    const Reporter *reporter = chooser->document->request.reporter;
    const Mask *mask = grid->spec.mask;
    const bool is_coarse = !grid->bends &&
                           grid->spec.size.columns < fewest_columns_for_mask(&grid->spec) &&
                           !chooser->mazes->has_size && chooser->mazes->levels.from;
    const bool has_specks = grid->dropped_cells && mask->id == 0 && !mask->least_across;
    if (is_coarse)
        report_warning(reporter,
                       "this level leaves too few cells to show the silhouette well; try --shape "
                       "organic, or a higher --level");
    if (has_specks)
        report_warning(reporter, "left out %u detached %s of the mask; a maze must be in one piece",
                       grid->dropped_cells, grid->dropped_cells == 1 ? "cell" : "cells");
    return is_coarse || has_specks;
}

/* Building the grid now also refuses a silhouette that falls apart before any file is begun. */
static bool check_mask(const Chooser *chooser, const GridSpec *spec, Error *error)
{
    const Document *document = chooser->document;
    const uint32_t shape = 1U << spec->tiling->id;
    if (!spec->mask || chooser->chapter->warned_of_specks & shape)
        return true;

    const Grid *grid = grid_cache_acquire(document->grids, spec, error);
    if (!grid)
        return false;
    if (warn_of_mask(chooser, grid) || !chooser->mazes->masks->list_length)
        chooser->chapter->warned_of_specks |= shape;
    grid_cache_release(document->grids, grid);
    return true;
}

static bool warn_of_corridor(const Chooser *chooser, const Recipe *recipe, double planned,
                             Error *error)
{
    Document *document = chooser->document;
    const Frame *frame = tightest_frame(chooser, recipe);
    if (document->warned_of_corridor || !document->settings->pages.puzzles)
        return true;
    double corridor = planned;
    if (needs_measuring(recipe, frame, planned) &&
        !(document_expect_grid(document, &recipe->grid, error) &&
          figure_measure(recipe, document->grids, frame->box, &frame->look, &corridor, error)))
        return false;
    if (corridor >= PENCIL_CORRIDOR)
        return true;
    g_autofree char *mend =
        describe_mend(chooser, recipe, PENCIL_CORRIDOR * CLAMP(planned / corridor, 1, 2));
    report_warning(document->request.reporter,
                   "corridors of %.1f mm are narrow for a pencil; try %s", millimetres(corridor),
                   mend);
    document->warned_of_corridor = true;
    return true;
}

static bool check_puzzle(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    const Frame *frame = tightest_frame(chooser, recipe);
    const Fit fit = fit_recipe(recipe, frame->box, &frame->look);
    if (!fit_is_clear(&fit) && !meets(&(Demand){frame, 0}, recipe)) {
        g_autofree char *mend = describe_mend(chooser, recipe, 0);
        return fit_refuse(&fit, &frame->look, mend, error);
    }
    return warn_of_corridor(chooser, recipe, fit.corridor, error);
}

static bool check_answer(const Frame *frame, const Recipe *recipe, Error *error)
{
    return frame->per_page == 0 || meets(&(Demand){frame, 0}, recipe) ||
           error_option(error, "answers-per-page",
                        "the answers would be too small to print, with walls wider than the gaps "
                        "between them; use %s%sa larger --paper",
                        frame->look.wall > 0 ? "a thinner --wall, or " : "",
                        frame->per_page > 1 ? "a lower --answers-per-page or " : "");
}

/* A link holds only the code, and whoever follows it has none of the user's words or files. */
static bool check_link(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    const ChapterSettings *chapter = chooser->chapter->settings;
    if (!chapter->link.url)
        return true;
    if (chapter->link.target == LINK_TO_PLAY && lesson_is_quiz(&recipe->lesson))
        return error_option(error, "link-to", "the game cannot play a quiz; use --link-to answer");
    char code[CODE_SIZE];
    code_format(recipe, code);
    Error lack = {0};
    if (code_parse(code, NULL, &(Recipe){0}, &lack) || !lack.option)
        return true;
    return error_option(error, "link",
                        "a QR code holds only the maze's code, which cannot rebuild a maze made "
                        "from your own --%s; leave out one or the other%s",
                        lack.option,
                        chapter->name ? ", or give link only to the book's other chapters" : "");
}

/* The mask comes first, lest a run advise a smaller size and then fail for want of a larger. */
bool maze_check(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    return check_mask(chooser, &recipe->grid, error) &&
           (chooser->document->settings->files.pageless ||
            (check_link(chooser, recipe, error) && check_puzzle(chooser, recipe, error) &&
             check_answer(&chooser->answer, recipe, error)));
}

bool maze_refuse_narrow(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    g_autofree char *mend = describe_mend(chooser, recipe, chooser->mazes->corridor);
    return error_option(
        error, "corridor", "this size has corridors of %.1f mm, not the %s asked for; try %s",
        millimetres(maze_printed_corridor(chooser, recipe)), chooser->mazes->corridor_text, mend);
}

bool maze_refuse_letters(const Chooser *chooser, const Recipe *recipe, double corridor,
                         Error *error)
{
    const uint32_t least = size_least_columns(&recipe->grid);
    g_autofree char *size =
        chooser->mazes->has_size ? g_strdup_printf("--size %u with ", least) : NULL;
    const unsigned tenths = (unsigned)round(10 * millimetres(corridor));
    g_autofree char *narrower =
        g_strdup_printf("%s--corridor %u.%umm, or ", size ? size : "", tenths / 10, tenths % 10);
    return error_option(
        error, "corridor",
        "these letters need %u cells across to be read, which leaves no room for corridors of %s; "
        "use %sfewer letters, or %s",
        least, chooser->mazes->corridor_text, corridor >= PENCIL_CORRIDOR ? narrower : "",
        describe_more_room(chooser, recipe));
}

bool maze_refuse_corridor(const Chooser *chooser, const Recipe *recipe, Error *error)
{
    return error_option(
        error, "corridor",
        "no %s maze on this page has corridors of %s; use a narrower --corridor, or else %s",
        recipe->grid.tiling->name, chooser->mazes->corridor_text,
        describe_more_room(chooser, recipe));
}
