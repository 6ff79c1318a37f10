/* A solver walks from the start. At a fork it ignores the branches that it can see to be dead
 * ends, and tries the others in an order drawn by weight, preferring those that head for the goal.
 * It searches a wrong branch, as far as it cannot see through it, and walks back.
 *
 * So a wrong branch of weight w is tried before the right one of weight r with the chance
 * w / (w + r), whatever other branches there are, and the expected walk is a sum over branches. */
#include "maze/grade.h"

#include <stdlib.h>

#include "maze/flood.h"

enum { CELL_EFFORT = 100, LEAN_UNIT = 256 };

static const struct {
    uint32_t sight; /* the longest dead end that it sees through, in cells */
    uint32_t pull;  /* a branch straight to the goal weighs 2^pull times one straight away */
} solvers[SOLVER_COUNT] = {{1, 1}, {2, 5}, {4, 12}};

/* A cell and all that lies beyond it, seen from the start. */
typedef struct {
    uint32_t depth;                /* cells in its longest line */
    uint32_t walked[SOLVER_COUNT]; /* the cells that each solver enters */
    uint32_t outlets;              /* loops that lead on to a later part of the route */
    uint32_t place;                /* on the route, from 1, of the cell or the fork it hangs from */
} Branch;

typedef struct {
    const Maze *maze;
    Flood flood;
    Branch *branches; /* per cell */
    uint32_t length;  /* of the route */
} Survey;

static void mark_route(Survey *survey)
{
    const Maze *maze = survey->maze;
    const uint32_t *parents = survey->flood.parents;
    survey->length = 1;
    for (uint32_t cell = maze->goal; cell != maze->start; cell = parents[cell])
        survey->length++;
    for (uint32_t cell = maze->goal, place = survey->length; place > 0; cell = parents[cell])
        survey->branches[cell].place = place--;
}

/* With loops, the branches are those of the tree of shortest routes. A cell on a loop cannot be
 * seen to be a dead end. */
static void mark_loops(Survey *survey)
{
    const Maze *maze = survey->maze;
    const uint32_t *parents = survey->flood.parents;
    Branch *branches = survey->branches;
    for (uint32_t i = 0; i < maze->grid->cell_count; i++) {
        const uint32_t cell = survey->flood.order[i];
        if (!branches[cell].place)
            branches[cell].place = branches[parents[cell]].place;
    }
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        Exit exits[MAX_EXITS];
        for (unsigned i = maze_exits(maze, cell, exits); i-- > 0;) {
            const uint32_t next = exits[i].cell;
            if (next == parents[cell] || parents[next] == cell)
                continue;
            branches[cell].depth = solvers[SOLVER_COUNT - 1].sight;
            branches[cell].outlets += branches[next].place > branches[cell].place;
        }
    }
}

static void sum_branches(Survey *survey)
{
    for (uint32_t i = survey->flood.count - 1; i > 0; i--) {
        const uint32_t cell = survey->flood.order[i];
        Branch *branch = &survey->branches[cell];
        Branch *parent = &survey->branches[survey->flood.parents[cell]];
        branch->depth++;
        parent->depth = branch->depth > parent->depth ? branch->depth : parent->depth;
        parent->outlets += branch->outlets;
        for (unsigned solver = 0; solver < SOLVER_COUNT; solver++) {
            branch->walked[solver] += branch->depth > solvers[solver].sight;
            parent->walked[solver] += branch->walked[solver];
        }
    }
}

/* From 0 for a step straight away from the goal to LEAN_UNIT for one straight toward it. */
static uint64_t lean(const Maze *maze, uint32_t from, uint32_t to)
{
    const Spot here = grid_spot(maze->grid, from), there = grid_spot(maze->grid, to);
    const Spot goal = grid_spot(maze->grid, maze->goal);
    const int64_t step = spot_distance(here, there) + 1;
    const int64_t gain = spot_distance(here, goal) - spot_distance(there, goal);
    const int64_t share = (step + gain) * LEAN_UNIT / (2 * step);
    return share < 0 ? 0 : share > LEAN_UNIT ? LEAN_UNIT : (uint64_t)share;
}

/* Two to the power of pull times lean, in a straight line between whole powers. */
static uint64_t weight(unsigned solver, uint64_t lean)
{
    const uint64_t power = solvers[solver].pull * lean;
    return (LEAN_UNIT + power % LEAN_UNIT) << power / LEAN_UNIT;
}

/* Adds what the solvers lose by the chance of turning to `wrong` and not to `right`. */
static void grade_turn(const Survey *survey, uint32_t right, uint32_t wrong, Grade *grade)
{
    const uint32_t fork = survey->flood.parents[right], place = survey->branches[fork].place;
    const Branch *branch = &survey->branches[wrong];
    const uint64_t right_lean = lean(survey->maze, fork, right);
    const uint64_t wrong_lean = lean(survey->maze, fork, wrong);
    Effort lost = 0;
    for (unsigned solver = 0; solver < SOLVER_COUNT; solver++) {
        if (survey->length - place <= solvers[solver].sight)
            continue;
        /* A search meets the first of k outlets after about one part in k + 1. */
        const Effort there_and_back =
            (Effort)2 * CELL_EFFORT * branch->walked[solver] / (branch->outlets + 1);
        const uint64_t lure = weight(solver, wrong_lean);
        const Effort cost = there_and_back * lure / (lure + weight(solver, right_lean));
        grade->lost[solver] += cost;
        lost += cost;
    }
    grade->effort += lost / SOLVER_COUNT;
    grade->astray[(place - 1) * ROUTE_PARTS / survey->length] += lost / SOLVER_COUNT;
    grade->tempting_turns += branch->walked[SOLVER_COUNT - 1] > 0;
}

static void grade_fork(const Survey *survey, uint32_t fork, uint32_t right, Grade *grade)
{
    Exit exits[MAX_EXITS];
    for (unsigned i = maze_exits(survey->maze, fork, exits); i-- > 0;) {
        const uint32_t wrong = exits[i].cell;
        if (wrong != right && survey->flood.parents[wrong] == fork &&
            survey->branches[wrong].walked[0] > 0)
            grade_turn(survey, right, wrong, grade);
    }
}

static uint32_t district_bit(const Grid *grid, uint32_t cell)
{
    const Spot spot = grid_spot(grid, cell);
    const int64_t x = spot.x * DISTRICTS_ACROSS / (grid->span.x + 1);
    const int64_t y = spot.y * DISTRICTS_ACROSS / (grid->span.y + 1);
    return UINT32_C(1) << (y * DISTRICTS_ACROSS + x);
}

static Grade grade_route(const Survey *survey)
{
    const Maze *maze = survey->maze;
    const Effort route = (Effort)CELL_EFFORT * survey->length;
    Grade grade = {.effort = route, .route = route};
    uint32_t districts = district_bit(maze->grid, maze->start);
    for (uint32_t cell = maze->goal; cell != maze->start; cell = survey->flood.parents[cell]) {
        grade_fork(survey, survey->flood.parents[cell], cell, &grade);
        districts |= district_bit(maze->grid, cell);
    }
    grade.districts = (uint32_t)__builtin_popcount(districts);
    return grade;
}

bool grade_measure(const Maze *maze, Grade *grade)
{
    Survey survey = {.maze = maze, .branches = calloc(maze->grid->cell_count, sizeof(Branch))};
    const bool ready = survey.branches && flood_run(maze, maze->start, GRID_NONE, &survey.flood);
    if (ready) {
        mark_route(&survey);
        if (maze->recipe.braid)
            mark_loops(&survey);
        sum_branches(&survey);
        *grade = grade_route(&survey);
    }
    flood_clear(&survey.flood);
    free(survey.branches);
    return ready;
}
