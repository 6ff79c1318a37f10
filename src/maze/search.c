#include "maze/search.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/stop.h"
#include "maze/grade.h"
#include "maze/seed.h"
#include "maze/size.h"
#include "maze/suiting.h"
#include "maze/walk_limit.h"
#include "maze/winding.h"

enum {
    CLOSE_PERMILLE = 30, /* of the effort: about 0.06 of a level */
    WINDING_STYLES = 3,
    ROUND_CANDIDATES = 6, /* of one size */

    /* Once a candidate is close, the search ends at either of these. */
    USUAL_CANDIDATES = 192,
    USUAL_CELLS = 130000,

    /* Until then it goes on to both of these, but never past the last. */
    PATIENT_CANDIDATES = 72,
    PATIENT_CELLS = 400000,
    MOST_CELLS = 6000000,

    /* A labyrinth's effort is its length, so only its size is to be found. */
    LABYRINTH_ROUNDS = 8,

    /* The sizes that we choose, in cells. Small ones look poor, and are a last resort. */
    SMALLEST_MAZE = 8,
    SMALLEST_USUAL_MAZE = 19,
    LARGEST_MAZE = 120000,
    WIDEST_MASK = 400,    /* columns; a mask that still falls apart always will */
    WIDEST_LOPSIDED = 32, /* likewise, for a grid that lacks a symmetry */
};

/* The first three make routes that wander. The others stretch a fixed size's range. */
static const Style *const puzzle_styles[ROUND_CANDIDATES] = {
    &style_digging,      &style_growing_tree, &style_hunt_and_kill,
    &style_wall_growing, &style_kruskal,      &style_prim,
};

typedef struct {
    SeriesKey key;
    uint32_t number;
    const Wish *wish;
    GridCache *grids;
    Effort target;

    uint64_t wanted_cells; /* the best guess so far, when the size is ours to choose */
    uint32_t least_size;   /* below which the mask falls apart, or no route winds */

    uint32_t rounds, candidates;
    uint64_t cells; /* in all of them */
    Effort easiest, hardest;
    Recipe best;
    Effort best_effort;
    int64_t best_score;
    bool has_wanted_route; /* some candidate winds, or none need */
} Search;

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

/* How far the larger is above the smaller, in thousandths. */
static uint64_t gap(uint64_t a, uint64_t b)
{
    return larger(a, b) * 1000 / larger(smaller(a, b), 1) - 1000;
}

/* In proportion to what is found, up to what is ample. */
static uint64_t points(uint64_t most, uint64_t found, uint64_t ample)
{
    return smaller(most, most * found / ample);
}

static uint64_t merit(const Grade *grade)
{
    /* The route wanders over the page, and is too long to find at a glance. */
    uint64_t sum = points(800, grade->districts, DISTRICTS_ACROSS * DISTRICTS_ACROSS) +
                   points(400, grade->route, grade->effort / 2);

    /* Wrong turns are many, and fool the shrewd solver as well as the naive one. */
    sum += points(200, grade->tempting_turns, 1 + integer_root(grade->effort) / 16) +
           points(200, grade->lost[SOLVER_COUNT - 1], 1 + grade->lost[0] * 3 / 4);

    /* Each part of the route loses a fiftieth of the effort to them, or better a tenth. */
    for (unsigned part = 0; part < ROUTE_PARTS; part++)
        sum += points(250, grade->astray[part] * 50, grade->effort) +
               points(80, grade->astray[part] * 10, grade->effort);
    return sum;
}

/* A grid with few posts has so few mazes that a book would repeat them. They are dealt out by
 * their walls, so that numbers near each other never want the same one. */
static bool is_dealt_to_us(const Search *search, const Maze *maze)
{
    enum { FEW_POSTS = 30, HANDS = 31 };
    const Grid *grid = maze->grid;
    /* Many posts of an organic frame are only on its rim, and add no mazes. */
    if ((grid->bends && !grid->spec.mask ? grid->cell_count : grid->post_count) >= FEW_POSTS)
        return true;
    uint64_t walls = 0;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        walls = walls << 1 | maze->open[wall];
    return random_mix(walls) % HANDS == (search->key % HANDS + search->number) % HANDS;
}

/* Any close candidate beats every other, and among the close ones merit decides. */
static int64_t score(const Search *search, const Maze *maze, const Grade *grade)
{
    enum { BORROWING_PERMILLE = 100 };
    const int64_t miss = (int64_t)gap(grade->effort, search->target) +
                         (is_dealt_to_us(search, maze) ? 0 : BORROWING_PERMILLE);
    return miss <= CLOSE_PERMILLE ? (int64_t)merit(grade) - miss : -miss;
}

/* A dull route loses to every other, however close its level. */
static void consider(Search *search, const Maze *maze, const Grade *grade, bool is_dull)
{
    search->has_wanted_route |= !is_dull;
    search->candidates++;
    search->cells += maze->grid->cell_count;
    search->easiest = smaller(search->easiest, grade->effort);
    search->hardest = larger(search->hardest, grade->effort);
    const int64_t rating = score(search, maze, grade) - (is_dull ? INT32_MAX : 0);
    if (rating > search->best_score) {
        search->best_score = rating;
        search->best = maze->recipe;
        search->best_effort = grade->effort;
    }
}

static bool try_candidate(Search *search, Recipe *recipe, Effort *effort, Error *error)
{
    const bool is_sized = search->wish->recipe.grid.size.columns;
    if (!search->wish->recipe.style)
        recipe->style =
            puzzle_styles[search->candidates % (is_sized ? ROUND_CANDIDATES : WINDING_STYLES)];
    recipe->seed = seed_of_candidate(search->key, search->number, search->candidates);
    Maze *maze = maze_create(recipe, search->grids, error);
    if (!maze)
        return false;

    Grade grade = {.effort = 0};
    uint32_t lack = 0;
    const bool measured = (grade_measure(maze, &grade) || error_gave_up(error)) &&
                          (!search->wish->winding || winding_measure(maze, &lack, error));
    if (measured)
        consider(search, maze, &grade, lack > 0);
    maze_destroy(maze);
    *effort = grade.effort;
    return measured;
}

static bool is_close(const Search *search)
{
    return search->best_score >= -CLOSE_PERMILLE;
}

static bool wants_labyrinth(const Search *search)
{
    return search->wish->recipe.style && search->wish->recipe.style->is_one_way;
}

static bool is_done(const Search *search)
{
    if (wants_labyrinth(search) && search->has_wanted_route)
        return is_close(search) || search->candidates >= LABYRINTH_ROUNDS ||
               search->wish->recipe.grid.size.columns;
    if (wants_labyrinth(search))
        return search->candidates >= 2 * LABYRINTH_ROUNDS;
    if (is_close(search))
        return search->candidates >= USUAL_CANDIDATES || search->cells >= USUAL_CELLS;
    return (search->candidates >= PATIENT_CANDIDATES && search->cells >= PATIENT_CELLS) ||
           search->candidates == MOST_CANDIDATES || search->cells >= MOST_CELLS;
}

/* With few cells, an organic mask's thin parts are fattened and its walls look sparse. So it gets
 * as many as a low level allows, while a crayon still fits its corridors on Letter paper. */
static uint32_t least_usual_size(const Search *search)
{
    enum {
        EFFORT_PER_CELL = 41,
        AMPLE_CELLS = 50,
        MOST_COLUMNS = 10,
        MOST_ROWS = 12,
        LEGIBLE_ROWS = 6,
        CANDIDATES_PER_SIZE = 60, /* that miss the level, before it is tried a column smaller */
    };
    const GridSpec *spec = &search->wish->recipe.grid;
    if (spec->tiling != &tiling_organic || !spec->mask || wants_labyrinth(search))
        return wish_size_reaching(search->wish, SMALLEST_USUAL_MAZE);

    const uint64_t width = spec->mask->width, height = spec->mask->height;
    const uint64_t fitting = smaller(MOST_COLUMNS, MOST_ROWS * width / height);
    const uint64_t most = larger(fitting, 1 + LEGIBLE_ROWS * width / height);
    const uint64_t cells = smaller(search->target / EFFORT_PER_CELL, AMPLE_CELLS);
    const uint64_t size = smaller(wish_size_reaching(search->wish, cells), most);
    const uint64_t given_up = is_close(search) ? 0 : search->candidates / CANDIDATES_PER_SIZE;
    return (uint32_t)(size > given_up ? size - given_up : 1);
}

/* The sizes just above and just below the best guess take turns. */
static uint32_t next_size(const Search *search)
{
    const bool is_stuck = search->candidates > USUAL_CANDIDATES && search->easiest > search->target;
    const bool goes_small = is_stuck || search->candidates > MOST_CANDIDATES * 3 / 4;
    const uint32_t least =
        goes_small ? wish_size_reaching(search->wish, SMALLEST_MAZE) : least_usual_size(search);
    const uint32_t above = wish_size_reaching(search->wish, search->wanted_cells);
    return (uint32_t)larger(above - search->rounds % 2, least);
}

/* Holds the round's grid. A mask that falls apart is tried larger. */
static const Grid *acquire_grid(Search *search, Recipe *recipe, Error *error)
{
    GridSpec *spec = &recipe->grid;
    const Wish *wish = search->wish;
    if (wish->recipe.grid.size.columns) {
        spec->size = size_filling(spec, wish->aspect);
        return suiting_acquire(wish, recipe, search->grids, error);
    }
    const uint32_t widest = recipe->symmetry ? WIDEST_LOPSIDED : WIDEST_MASK;
    for (uint32_t n = (uint32_t)larger(next_size(search), search->least_size);; n += 1 + n / 16) {
        *spec = wish_grid(wish, n);
        const Grid *grid = suiting_acquire(wish, recipe, search->grids, error);
        if (grid || error->kind != ERROR_REQUEST || n >= widest)
            return grid;
        if (search->candidates == 0)
            search->least_size = n + 1;
    }
}

/* Effort grows as the cells do, or with loops more slowly. One round is noisy, so it moves the
 * guess only so far, and less once the target lies among the efforts seen. */
static void adjust_guess(Search *search, uint32_t cells, Effort reached)
{
    const uint64_t most =
        search->wish->recipe.braid ? (uint64_t)cells * 4 : (uint64_t)cells * 5 / 4;
    uint64_t guess = smaller(cells * search->target / larger(reached, 1), most);
    if (search->hardest < search->target)
        guess += guess / 16;
    else if (search->rounds > 0)
        guess = (2 * search->wanted_cells + guess) / 3;
    search->wanted_cells = smaller(guess, LARGEST_MAZE);
}

/* A level far out of reach takes all the patient candidates, so that is foreseen. */
static bool check_walks(const Search *search, const Grid *grid, Error *error)
{
    const Style *style = search->wish->recipe.style;
    const bool is_far =
        search->target < search->easiest / 2 || search->target / 2 > search->hardest;
    const uint64_t patient = smaller(PATIENT_CANDIDATES, MOST_CELLS / grid->cell_count);
    const uint64_t needed = larger(search->candidates + 1, search->rounds && is_far ? patient : 0);
    uint32_t most;
    return walk_limit_count(style, grid, &most, error) &&
           (needed <= most || walk_limit_refuse(style, error));
}

/* Some sizes are too small for any route to wind. */
static void outgrow_dull_size(Search *search)
{
    if (!search->has_wanted_route &&
        search->candidates >= (wants_labyrinth(search) ? 1 : PATIENT_CANDIDATES))
        search->least_size = (uint32_t)larger(next_size(search), search->least_size) + 1;
}

static bool run_round(Search *search, Error *error)
{
    Recipe recipe = search->wish->recipe;
    const Grid *grid = acquire_grid(search, &recipe, error);
    if (!grid)
        return false;

    Effort total = 0, hardest = 0, effort = 0;
    const unsigned most = wants_labyrinth(search) ? 1 : ROUND_CANDIDATES;
    unsigned count = 0;
    bool tried;
    do {
        tried = (count > 0 || check_walks(search, grid, error)) &&
                try_candidate(search, &recipe, &effort, error);
        total += effort;
        hardest = larger(hardest, effort);
        count++;
    } while (tried && count < most && !is_done(search));

    /* Sizes are looked up by their estimates, which organic cells can fall well short of. */
    const uint32_t cells = grid->bends ? (uint32_t)grid_spec_cells(&grid->spec) : grid->cell_count;

    /* Aiming at a size's harder mazes gives wider corridors and routes that wander more.
     * Organic corridors are uneven, so they need that most. */
    adjust_guess(search, cells,
                 grid->bends ? hardest + hardest / 6 : (total / count + 2 * hardest) / 3);
    grid_cache_release(search->grids, grid);
    search->rounds++;
    outgrow_dull_size(search);
    return tried;
}

bool search_level(SeriesKey key, uint32_t number, const Wish *wish, GridCache *grids,
                  Choice *choice, Error *error)
{
    Search search = {key,
                     number,
                     wish,
                     grids,
                     level_effort(wish->level),
                     .easiest = UINT64_MAX,
                     .best_score = INT64_MIN};
    search.wanted_cells = search.target / (wants_labyrinth(&search) ? 100 : 80);
    search.least_size = size_least_columns(&wish->recipe.grid);
    do
        if (!run_round(&search, error))
            return false;
    while (!is_done(&search));

    const Level tolerance = wish->level < 3 * LEVEL_UNIT ? LEVEL_UNIT / 2 : LEVEL_UNIT / 4;
    *choice = (Choice){
        .recipe = search.best,
        .dull = !search.has_wanted_route,
        .effort = search.best_effort,
        .missed = abs(effort_level(search.best_effort) - wish->level) > tolerance,
        .easiest = effort_level(search.easiest),
        .hardest = effort_level(search.hardest),
    };
    return true;
}
