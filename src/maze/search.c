#include "maze/search.h"

#include <stdlib.h>

#include "maze/grade.h"
#include "maze/seed.h"

enum {
    ROUND_CANDIDATES = 6,  /* of one size */
    USUAL_CELLS = 60000,   /* in all candidates, once one is close */
    MOST_CELLS = 400000,   /* in all candidates */
    USUAL_CANDIDATES = 96, /* once one is close */
    CLOSE_PERMILLE = 30,   /* of the effort: about 0.06 of a level */
    SMALLEST_MAZE = 19,    /* cells; fewer give too few different mazes to fill a book */
    LARGEST_MAZE = 60000,
    WIDEST_MASK = 400, /* columns; a mask that still falls apart always will */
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
    Workshop *workshop;
    Effort target;

    uint64_t wanted_cells; /* the best guess so far, when the size is ours to choose */
    uint32_t least_columns;

    uint32_t candidates;
    uint64_t cells; /* in all of them */
    Effort easiest, hardest;
    Recipe best;
    Grade best_grade;
    int64_t best_score;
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

/* From 0 to 1000: for a route that wanders over the page, for wrong turns that cost something in
 * every part of it, and for many of them. */
static uint64_t merit(const Grade *grade)
{
    enum { FOR_WANDERING = 400, FOR_EACH_PART = 120, FOR_TURNS = 240 };
    enum { AMPLE_SHARE = 10 }; /* a part that loses a tenth of the effort has all its points */
    uint64_t points = FOR_WANDERING * grade->districts / (DISTRICTS_ACROSS * DISTRICTS_ACROSS);
    for (unsigned part = 0; part < ROUTE_PARTS; part++)
        points += smaller(FOR_EACH_PART,
                          FOR_EACH_PART * grade->astray[part] * AMPLE_SHARE / grade->effort);
    const uint64_t ample_turns = 1 + integer_root(grade->effort) / 16;
    return points + smaller(FOR_TURNS, FOR_TURNS * grade->tempting_turns / ample_turns);
}

/* Any close candidate beats every other, and among the close ones merit decides. */
static int64_t score(const Search *search, const Grade *grade)
{
    const int64_t miss = (int64_t)gap(grade->effort, search->target);
    return miss <= CLOSE_PERMILLE ? (int64_t)merit(grade) - miss : -miss;
}

static bool try_candidate(Search *search, Recipe *recipe, Effort *effort, Error *error)
{
    const bool is_sized = search->wish->recipe.grid.size.columns;
    if (!search->wish->recipe.style)
        recipe->style = puzzle_styles[search->candidates % (is_sized ? ROUND_CANDIDATES : 3)];
    recipe->seed = seed_of_candidate(search->key, search->number, search->candidates);
    Maze *maze = maze_create(recipe, search->workshop, error);
    if (!maze)
        return false;

    Grade grade;
    const bool measured = grade_measure(maze, &grade);
    search->cells += maze->grid->cell_count;
    maze_destroy(maze);
    if (!measured)
        return error_no_memory(error);

    search->candidates++;
    search->easiest = smaller(search->easiest, grade.effort);
    search->hardest = larger(search->hardest, grade.effort);
    if (score(search, &grade) > search->best_score) {
        search->best_score = score(search, &grade);
        search->best = *recipe;
        search->best_grade = grade;
    }
    *effort = grade.effort;
    return true;
}

/* To fill a frame, a size counts columns; otherwise it is the N of the shape's own outline. */
static GridSpec sized(const Wish *wish, uint32_t n)
{
    GridSpec spec = wish->recipe.grid;
    const bool fills = wish->aspect && spec.tiling->has_rectangle && !spec.mask;
    spec.size = (GridSize){n, fills};
    spec.size = size_filling(&spec, wish->aspect);
    return spec;
}

static uint64_t cells_of_size(const Wish *wish, uint32_t n)
{
    const GridSpec spec = sized(wish, n);
    return grid_spec_cells(&spec);
}

/* The smallest size that has at least so many cells. */
static uint32_t size_reaching(const Wish *wish, uint64_t cells)
{
    uint32_t low = 1, high = 2;
    while (cells_of_size(wish, high) < cells) {
        low = high + 1;
        high *= 2;
    }
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (cells_of_size(wish, middle) < cells)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The sizes just above and just below the best guess take turns. */
static uint32_t next_size(const Search *search)
{
    const uint32_t above = size_reaching(search->wish, search->wanted_cells);
    const uint32_t round = search->candidates / ROUND_CANDIDATES;
    return (uint32_t)larger(above - round % 2, search->least_columns);
}

/* Holds the round's grid. A mask that falls apart is tried larger. */
static const Grid *acquire_grid(Search *search, GridSpec *spec, Error *error)
{
    const Wish *wish = search->wish;
    if (wish->recipe.grid.size.columns) {
        spec->size = size_filling(spec, wish->aspect);
        return workshop_acquire(search->workshop, spec, error);
    }
    for (uint32_t n = next_size(search);; n += 1 + n / 16) {
        *spec = sized(wish, n);
        const Grid *grid = workshop_acquire(search->workshop, spec, error);
        if (grid || error->kind != ERROR_REQUEST || n >= WIDEST_MASK)
            return grid;
        if (search->candidates == 0)
            search->least_columns = n + 1;
    }
}

static bool is_done(const Search *search)
{
    if (search->best_score > -CLOSE_PERMILLE)
        return search->cells >= USUAL_CELLS || search->candidates >= USUAL_CANDIDATES;
    return search->candidates == MOST_CANDIDATES ||
           (search->cells >= MOST_CELLS && search->candidates >= 8 * ROUND_CANDIDATES) ||
           search->cells >= (uint64_t)16 * MOST_CELLS;
}

/* Effort grows about as the cells do. Later rounds move the guess less, as one round is noisy. */
static void adjust_guess(Search *search, uint32_t cells, Effort mean)
{
    const uint64_t trust = smaller(search->candidates / ROUND_CANDIDATES / 2, 3);
    const uint64_t guess =
        (trust * search->wanted_cells + cells * search->target / mean) / (trust + 1);
    search->wanted_cells = smaller(guess, LARGEST_MAZE);
}

static bool run_round(Search *search, Error *error)
{
    Recipe recipe = search->wish->recipe;
    const Grid *grid = acquire_grid(search, &recipe.grid, error);
    if (!grid)
        return false;

    Effort total = 0, effort = 0;
    unsigned count = 0;
    bool tried;
    do {
        tried = try_candidate(search, &recipe, &effort, error);
        total += effort;
    } while (tried && ++count < ROUND_CANDIDATES && !is_done(search));
    if (tried)
        adjust_guess(search, grid->cell_count, larger(total / count, 1));
    workshop_release(search->workshop, grid);
    return tried;
}

bool search_level(SeriesKey key, uint32_t number, const Wish *wish, Workshop *workshop,
                  Choice *choice, Error *error)
{
    Search search = {key,
                     number,
                     wish,
                     workshop,
                     level_effort(wish->level),
                     .easiest = UINT64_MAX,
                     .best_score = INT64_MIN};
    search.wanted_cells = search.target * 3 / 200;
    search.least_columns = size_reaching(wish, SMALLEST_MAZE);
    do
        if (!run_round(&search, error))
            return false;
    while (!is_done(&search));

    const Level tolerance = wish->level < 3 * LEVEL_UNIT ? LEVEL_UNIT / 2 : LEVEL_UNIT / 4;
    *choice = (Choice){
        .recipe = search.best,
        .effort = search.best_grade.effort,
        .missed = abs(effort_level(search.best_grade.effort) - wish->level) > tolerance,
        .easiest = effort_level(search.easiest),
        .hardest = effort_level(search.hardest),
    };
    return true;
}
