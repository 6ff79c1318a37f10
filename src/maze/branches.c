/* What would give a route away is its outline: long walls, where a dug maze has crooked ones. So
 * forks break the outline often, and *fences*, which are scraps of it, are copied all over the grid
 * for the branches to respect. Printed codes depend on every number here. */
#include "maze/branches.h"

#include <stdlib.h>
#include <string.h>

#include "maze/stages.h"

enum {
    LEAST_FORK_GAP = 2, /* cells of the route */
    MOST_FORK_GAP = 5,
    FIRST_REACH = 4,  /* cells that a branch digs at once, lest its neighbours smother it */
    MOST_REACH = 120, /* and at most in each later turn */
    SCRAP = 9,        /* cells a side */
};

typedef struct {
    Maze *maze;
    const Grid *grid;
    const uint32_t *route;
    Random *random;
    uint32_t *back; /* per cell: the one that it was dug from, or GRID_NONE */
    uint32_t *heads, head_count;
    uint8_t *fences; /* per wall */
} Digging;

static bool is_on_route(const Digging *digging, uint32_t cell)
{
    return cell != GRID_NONE && digging->route[cell] != GRID_NONE;
}

/* A random wall with an undug cell behind it, or GRID_NONE. */
static uint32_t pick_wall(const Digging *digging, uint32_t cell, bool climbs)
{
    uint32_t walls[4], count = 0;
    for (Side side = SIDE_TOP; side <= SIDE_LEFT; side++) {
        const uint32_t wall = grid_sides(digging->grid, cell)[side];
        const uint32_t next = grid_across(digging->grid, wall, cell);
        if (next != GRID_NONE && digging->back[next] == GRID_NONE &&
            (climbs || !digging->fences[wall]))
            walls[count++] = wall;
    }
    return count ? walls[random_below(digging->random, count)] : GRID_NONE;
}

static uint32_t dig(Digging *digging, uint32_t cell, uint32_t wall)
{
    const uint32_t next = grid_across(digging->grid, wall, cell);
    maze_turn(digging->maze, wall);
    digging->back[next] = cell;
    return next;
}

/* Digs so many cells, backing up from dead ends. Returns where it stopped, which is on the route if
 * the branch can grow no more. */
static uint32_t extend(Digging *digging, uint32_t cell, uint32_t reach)
{
    while (reach > 0 && !is_on_route(digging, cell)) {
        const uint32_t wall = pick_wall(digging, cell, false);
        reach -= wall != GRID_NONE;
        cell = wall != GRID_NONE ? dig(digging, cell, wall) : digging->back[cell];
    }
    return cell;
}

static void open_route(Digging *digging)
{
    const Maze *maze = digging->maze;
    digging->back[maze->start] = maze->start;
    for (uint32_t cell = maze->start; cell != maze->goal; cell = digging->route[cell])
        dig(digging, cell, grid_wall_between(digging->grid, cell, digging->route[cell]));
}

/* Copies the outline from round one cell of the route to a square of the grid. */
static void copy_scrap(Digging *digging, uint32_t source, Spot corner)
{
    const Grid *grid = digging->grid;
    const int64_t width = grid->spec.size.columns, height = grid->cell_count / width;
    const Spot from = {integer_clamp(source % width - SCRAP / 2, 0, width - SCRAP),
                       integer_clamp(source / width - SCRAP / 2, 0, height - SCRAP)};
    for (Spot at = {0, 0}; at.y < SCRAP && corner.y + at.y < height; at.y++)
        for (at.x = 0; at.x < SCRAP && corner.x + at.x < width; at.x++) {
            if (corner.y + at.y < 0)
                break;
            const uint32_t model = (uint32_t)((from.y + at.y) * width + from.x + at.x);
            const uint32_t copy = (uint32_t)((corner.y + at.y) * width + corner.x + at.x);
            for (Side side = SIDE_TOP; side <= SIDE_RIGHT; side++) {
                const uint32_t wall = grid_sides(grid, model)[side];
                const uint32_t next = grid_across(grid, wall, model);
                digging->fences[grid_sides(grid, copy)[side]] =
                    next != GRID_NONE && !digging->maze->open[wall] &&
                    (is_on_route(digging, model) || is_on_route(digging, next)) &&
                    random_below(digging->random, 8) > 0;
            }
        }
}

static void put_up_fences(Digging *digging)
{
    const int64_t width = digging->grid->spec.size.columns;
    const uint32_t count = digging->grid->cell_count;
    for (Spot corner = {0, 0}; corner.x < width && !stop_wanted_after(SCRAP * (count / width));
         corner.x += SCRAP)
        for (corner.y = -(int64_t)random_below(digging->random, SCRAP); corner.y < count / width;
             corner.y += SCRAP) {
            uint32_t source;
            do
                source = random_below(digging->random, count);
            while (!is_on_route(digging, source));
            copy_scrap(digging, source, corner);
        }
}

static void open_forks(Digging *digging)
{
    const Maze *maze = digging->maze;
    uint32_t wait = 1;
    for (uint32_t cell = maze->start; cell != maze->goal; cell = digging->route[cell]) {
        const uint32_t wall = wait > 0 && --wait > 0 ? GRID_NONE : pick_wall(digging, cell, true);
        if (wall == GRID_NONE)
            continue;
        digging->heads[digging->head_count++] =
            extend(digging, dig(digging, cell, wall), FIRST_REACH);
        wait = LEAST_FORK_GAP + random_below(digging->random, MOST_FORK_GAP - LEAST_FORK_GAP + 1);
    }
}

static void grow_branches(Digging *digging)
{
    while (digging->head_count > 0 && !stop_wanted_after(MOST_REACH)) {
        uint32_t *head = &digging->heads[random_below(digging->random, digging->head_count)];
        *head = extend(digging, *head, 1 + random_below(digging->random, MOST_REACH));
        if (is_on_route(digging, *head))
            *head = digging->heads[--digging->head_count];
    }
}

/* Breaks into what the fences and the route have shut off. Each sweep finds most of it. */
static void dig_the_rest(Digging *digging)
{
    for (bool dug = true; dug && !stop_wanted_after(digging->grid->cell_count);) {
        dug = false;
        for (uint32_t cell = 0; cell < digging->grid->cell_count; cell++) {
            const uint32_t wall =
                digging->back[cell] == GRID_NONE ? GRID_NONE : pick_wall(digging, cell, true);
            if (wall == GRID_NONE)
                continue;
            const uint32_t first = dig(digging, cell, wall);
            digging->back[first] = digging->maze->start; /* where extend() stops backing up */
            extend(digging, first, UINT32_MAX);
            dug = true;
        }
    }
}

bool branches_dig(Maze *maze, const uint32_t *route, Random *random)
{
    const Grid *grid = maze->grid;
    Digging digging = {maze,
                       grid,
                       route,
                       random,
                       calloc(grid->cell_count, 2 * sizeof(uint32_t)),
                       .fences = calloc(grid->wall_count, 1)};
    const bool has_room = digging.back && digging.fences;
    if (has_room) {
        memset(digging.back, 0xff, grid->cell_count * sizeof(uint32_t));
        digging.heads = digging.back + grid->cell_count;
        open_route(&digging);
        put_up_fences(&digging);
        open_forks(&digging);
        grow_branches(&digging);
        dig_the_rest(&digging);
    }
    free(digging.back);
    free(digging.fences);
    return has_room && !stop_has_come();
}
