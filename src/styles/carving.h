/* A maze in the making: what every style works on, and the steps that styles share. */
#ifndef STYLES_CARVING_H
#define STYLES_CARVING_H

#include "base/random.h"
#include "base/stop.h"
#include "styles/style.h"

/* Zero is UNSEEN, so that fresh memory is. */
typedef enum { MARK_UNSEEN, MARK_JOINED, MARK_PENDING, MARK_OUTSIDE } Mark;

struct Carving {
    const Grid *grid;
    Random random;
    uint32_t start, goal; /* cells; known only to a style that is one way */
    uint8_t *open;        /* per wall */
    uint32_t *changes;    /* the history, with room for every change; or NULL */
    uint32_t change_count;
    uint32_t steps; /* see carving_goes_on() */
    uint8_t *marks; /* see carving_mark() */
    uint32_t *list; /* room for one index a cell, for the style's own use */
};

/* Runs a style on a carving that has a grid, a random stream, `open` and perhaps `changes`. */
bool carving_run(Carving *carving, const Style *style);

/* Counts a step of a style's loop. False once the work should stop. */
static inline bool carving_goes_on(Carving *carving)
{
    if (!stop_wanted_at(carving->steps)) {
        carving->steps++;
        return true;
    }
    return false; /* and the count stays, so that an outer loop hears the same */
}

/* Opens a wall that stands, or raises one that is open. */
static inline void carving_turn(Carving *carving, uint32_t wall)
{
    carving->open[wall] ^= 1;
    if (carving->changes)
        carving->changes[carving->change_count++] = wall;
}

/* GRID_NONE wraps round to a mark of its own, which spares every step a test for the rim. */
static inline uint8_t *carving_mark(const Carving *carving, uint32_t cell)
{
    return &carving->marks[(uint32_t)(cell + 1)];
}

/* Lists the cell's walls with `mark` behind them, and returns how many. */
static inline uint32_t carving_list(const Carving *carving, uint32_t cell, Mark mark,
                                    uint32_t walls[MAX_SIDES])
{
    const Grid *grid = carving->grid;
    const uint32_t *sides = grid_sides(grid, cell);
    const uint32_t side_count = grid_side_count(grid, cell);
    uint32_t count = 0;
    for (uint32_t i = 0; i < side_count; i++) {
        walls[count] = sides[i];
        count += *carving_mark(carving, grid_across(grid, sides[i], cell)) == mark;
    }
    return count;
}

/* One of those at random, or GRID_NONE if there is none. */
static inline uint32_t carving_pick(Carving *carving, uint32_t cell, Mark mark)
{
    uint32_t walls[MAX_SIDES];
    const uint32_t count = carving_list(carving, cell, mark, walls);
    return count ? walls[random_below(&carving->random, count)] : GRID_NONE;
}

/* One of the cell's walls that has any cell behind it, at random. */
static inline uint32_t carving_pick_any(Carving *carving, uint32_t cell)
{
    const Grid *grid = carving->grid;
    uint32_t wall;
    do
        wall = grid_sides(grid, cell)[random_below(&carving->random, grid_side_count(grid, cell))];
    while (grid_is_border(grid, wall));
    return wall;
}

/* Joins a random first cell to the maze, and returns it. */
static inline uint32_t carving_begin(Carving *carving)
{
    const uint32_t cell = random_below(&carving->random, carving->grid->cell_count);
    *carving_mark(carving, cell) = MARK_JOINED;
    return cell;
}

/* Opens one of the cell's walls, and joins and returns the cell behind it. */
static inline uint32_t carving_dig(Carving *carving, uint32_t cell, uint32_t wall)
{
    const uint32_t next = grid_across(carving->grid, wall, cell);
    carving_turn(carving, wall);
    *carving_mark(carving, next) = MARK_JOINED;
    return next;
}

/* Joins a cell that lies beside the maze, through a random one of the walls between them. */
static inline void carving_attach(Carving *carving, uint32_t cell)
{
    carving_turn(carving, carving_pick(carving, cell, MARK_JOINED));
    *carving_mark(carving, cell) = MARK_JOINED;
}

/* For the styles that need a rectangle of squares. */
static inline GridSize carving_size(const Carving *carving)
{
    const uint32_t columns = carving->grid->spec.size.columns;
    return (GridSize){columns, carving->grid->cell_count / columns};
}

static inline uint32_t carving_wall(const Carving *carving, uint32_t x, uint32_t y, Side side)
{
    return grid_sides(carving->grid, y * carving->grid->spec.size.columns + x)[side];
}

#endif
