/* The route of a lesson. It never runs beside itself, so in a field, which has no walls, there is
 * no short cut. A random walk gives a first route, and its tail is then walked anew from random
 * places for as long as that makes it better. */
#include <stdlib.h>
#include <string.h>

#include "base/stop.h"
#include "lesson/plot.h"
#include "lesson/sizes.h"

enum { LEAST_TURNS = 4, LENGTH_SLACK = 2 };
enum { MENDS = 120, FEWEST_ROUNDS = 2, MOST_ROUNDS = 200 };
enum { UNUSABLE = 1 << 12 }; /* a flaw that outweighs all others */

typedef enum { CELL_FREE, CELL_WALKED, CELL_ABANDONED } CellState;

typedef struct {
    uint32_t *cells;
    uint32_t length, flaws;
} Walk;

typedef struct {
    Plot *plot;
    uint32_t length; /* that is wanted */
    uint32_t period; /* of which the length must be a multiple */
    uint8_t *states;
    uint8_t *touches; /* per cell: how many of its neighbours are walked */
    Walk kept, trial;
} Search;

/* Breadth first, into the plot's places. */
static void measure_distances(const Plot *plot)
{
    memset(plot->places, 0xff, plot->grid->cell_count * sizeof *plot->places);
    plot->cells[0] = plot->start;
    plot->places[plot->start] = 0;
    for (uint32_t done = 0, reached = 1; done < reached; done++) {
        uint32_t next[MAX_SIDES];
        for (unsigned i = plot_neighbours(plot, plot->cells[done], next); i-- > 0;)
            if (!plot_holds(plot, next[i])) {
                plot->places[next[i]] = plot->places[plot->cells[done]] + 1;
                plot->cells[reached++] = next[i];
            }
    }
}

static uint32_t fewest_cells_to(const Plot *plot, uint32_t door)
{
    return plot->places[plot->grid->walls[door].cells[0]] + 1;
}

/* As on a chessboard, every route between two squares is odd or every one is even. */
static void move_goal_for(Plot *plot, uint32_t length)
{
    const Grid *grid = plot->grid;
    uint32_t place = 0;
    while (grid->gates[place] != plot->goal_door)
        place++;
    while (grid->spec.tiling == &tiling_square &&
           fewest_cells_to(plot, plot->goal_door) % 2 != length % 2)
        plot->goal_door = grid->gates[++place % grid->gate_count];
}

/* A word is spelled a whole number of times, and the alphabet just once if it reaches the goal. */
static void choose_length(Search *search)
{
    Plot *plot = search->plot;
    const Lesson *lesson = plot->lesson;
    measure_distances(plot);
    const uint32_t fewest = fewest_cells_to(plot, plot->goal_door) + 1;
    const uint32_t usual = lesson_usual_route(&plot->grid->spec);
    const uint32_t period = lesson->kind->period ? lesson->kind->period(lesson) : 1;
    search->length = usual > fewest + LENGTH_SLACK ? usual : fewest + LENGTH_SLACK;
    search->period = period <= lesson_longest_route(&plot->grid->spec) ? period : 1;
    if (search->period > 1) {
        const uint32_t least = (fewest + period - 1) / period, fitting = search->length / period;
        const bool is_once = lesson->kind->takes == TAKES_ALPHABET;
        search->length = period * (is_once || fitting < least ? least : fitting);
        move_goal_for(plot, search->length);
    }
    plot->goal = plot->grid->walls[plot->goal_door].cells[0];
}

static void set_state(Search *search, uint32_t cell, CellState state)
{
    uint32_t next[MAX_SIDES];
    search->states[cell] = state;
    for (unsigned i = plot_neighbours(search->plot, cell, next); i-- > 0;)
        search->touches[next[i]] += state == CELL_WALKED ? 1 : -1;
}

static uint32_t choose_step(Search *search, uint32_t from)
{
    uint32_t next[MAX_SIDES], count = 0;
    const unsigned all = plot_neighbours(search->plot, from, next);
    for (unsigned i = 0; i < all; i++) {
        if (next[i] == search->plot->goal)
            return next[i];
        if (search->states[next[i]] == CELL_FREE && search->touches[next[i]] == 1)
            next[count++] = next[i];
    }
    return count ? next[random_below(&search->plot->random, count)] : GRID_NONE;
}

/* Depth first, from the first cells of the kept walk. Backing up frees the cells that the walk ran
 * beside, so the goal is always reached. */
static void walk_on(Search *search, uint32_t from_kept)
{
    Walk *walk = &search->trial;
    memset(search->states, CELL_FREE, search->plot->grid->cell_count);
    memset(search->touches, 0, search->plot->grid->cell_count);
    for (walk->length = 0; walk->length < from_kept; walk->length++)
        set_state(search, walk->cells[walk->length] = search->kept.cells[walk->length],
                  CELL_WALKED);
    while (walk->cells[walk->length - 1] != search->plot->goal) {
        const uint32_t next = choose_step(search, walk->cells[walk->length - 1]);
        if (next == GRID_NONE)
            set_state(search, walk->cells[--walk->length], CELL_ABANDONED);
        else
            set_state(search, walk->cells[walk->length++] = next, CELL_WALKED);
    }
}

/* In a quiz every cell needs a way to one that is off the route, and a second way, not to the goal.
 */
static uint32_t count_cramped(const Search *search)
{
    const Plot *plot = search->plot;
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < plot->grid->cell_count; cell++) {
        uint32_t next[MAX_SIDES];
        const unsigned all = plot_neighbours(plot, cell, next);
        const bool is_cornered = all == 2 && search->states[cell] != CELL_WALKED &&
                                 (next[0] == plot->goal || next[1] == plot->goal);
        count += cell != plot->goal && (search->touches[cell] == all || is_cornered);
    }
    return count;
}

/* How far it is from a winding route: one with some turns, and at most half its cells on the rim.
 */
static uint32_t measure_dullness(const Plot *plot, const Walk *walk)
{
    const Grid *grid = plot->grid;
    uint32_t turns = 0, on_rim = 0, next[MAX_SIDES];
    for (uint32_t i = 0; i < walk->length; i++)
        on_rim +=
            plot_neighbours(plot, walk->cells[i], next) < grid_side_count(grid, walk->cells[i]);
    for (uint32_t i = 2; i < walk->length && turns < LEAST_TURNS; i++) {
        const Spot middle = grid_spot(grid, walk->cells[i - 1]);
        const Spot in = spot_subtract(middle, grid_spot(grid, walk->cells[i - 2]));
        const Spot out = spot_subtract(grid_spot(grid, walk->cells[i]), middle);
        turns += in.x != out.x || in.y != out.y;
    }
    return LEAST_TURNS - turns + (2 * on_rim > walk->length ? 2 * on_rim - walk->length : 0);
}

static uint32_t count_flaws(const Search *search)
{
    const uint32_t length = search->trial.length;
    const uint32_t miss = (uint32_t)abs((int)length - (int)search->length);
    uint32_t faults = search->length == search->period ? miss : length % search->period != 0;
    if (lesson_is_quiz(search->plot->lesson))
        faults += count_cramped(search);
    return faults * UNUSABLE + 4 * measure_dullness(search->plot, &search->trial) +
           (miss > LENGTH_SLACK ? miss - LENGTH_SLACK : 0);
}

static void run_round(Search *search)
{
    search->kept.cells[0] = search->plot->start;
    search->kept.length = 2;
    search->kept.flaws = UINT32_MAX;
    for (unsigned mend = 0; mend < MENDS && search->kept.flaws > 0; mend++) {
        walk_on(search, 1 + random_below(&search->plot->random, search->kept.length - 1));
        search->trial.flaws = count_flaws(search);
        if (search->trial.flaws <= search->kept.flaws) {
            const Walk spare = search->kept;
            search->kept = search->trial;
            search->trial = spare;
        }
    }
}

static bool find(Search *search, Error *error)
{
    Plot *plot = search->plot;
    choose_length(search);
    uint32_t least = UNUSABLE;
    for (unsigned round = 0; least > 0 && round < (least < UNUSABLE ? FEWEST_ROUNDS : MOST_ROUNDS);
         round++) {
        if (stop_wanted())
            return error_cancelled(error);
        run_round(search);
        if (search->kept.flaws < least) {
            least = search->kept.flaws;
            plot->length = search->kept.length;
            memcpy(plot->cells, search->kept.cells, plot->length * sizeof *plot->cells);
        }
    }
    if (least == UNUSABLE)
        return error_option(error, "size",
                            "no route of this lesson fits this size; use a larger and squarer "
                            "--size, or leave that out");
    memset(plot->places, 0xff, plot->grid->cell_count * sizeof *plot->places);
    for (uint32_t i = 0; i < plot->length; i++)
        plot->places[plot->cells[i]] = i;
    return true;
}

bool plot_route(Plot *plot, Error *error)
{
    const size_t count = plot->grid->cell_count;
    uint32_t *cells = calloc(2 * count, sizeof *cells);
    uint8_t *marks = calloc(2, count);
    bool found = false;
    if (cells && marks)
        found = find(&(Search){.plot = plot,
                               .states = marks,
                               .touches = marks + count,
                               .kept.cells = cells,
                               .trial.cells = cells + count},
                     error);
    else
        error_no_memory(error);
    free(cells);
    free(marks);
    return found;
}
