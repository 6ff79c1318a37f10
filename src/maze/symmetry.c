/* Makes a carved maze symmetric. One part keeps the style's passages and the others copy it: a wall
 * is opened with all its images, unless together they would close a loop. A tree cannot always be
 * wholly symmetric, so a few last walls are opened alone. */
#include <stdlib.h>

#include "grid/sets.h"
#include "maze/stages.h"

/* In the order in which walls are offered. */
typedef enum {
    RANK_CARVED,   /* with its images */
    RANK_STANDING, /* with its images */
    RANK_BRIDGE,   /* from a cell to its own image; an early one would keep each half in pieces */
    RANK_CARVED_ALONE,
    RANK_ALONE,
    RANK_COUNT
} Rank;

typedef struct {
    Maze *maze;
    const Likeness *likeness;
    Random random;
    uint32_t *sets; /* of cells */
    uint8_t *open;
} Copier;

static bool has_rank(Copier *copier, uint32_t wall, Rank rank)
{
    const bool is_carved = copier->maze->open[wall];
    const uint32_t *images = copier->likeness->walls;
    if (rank >= RANK_CARVED_ALONE)
        return rank == RANK_ALONE || is_carved;
    if (images[wall] == GRID_NONE || images[wall] < wall || images[images[wall]] < wall)
        return false; /* the first of an orbit stands for it */

    const uint32_t *cells = copier->maze->grid->walls[wall].cells;
    if (images[wall] == wall && copier->likeness->cells[cells[0]] == cells[1])
        return rank == RANK_BRIDGE;
    if (is_carved)
        return rank == RANK_CARVED;

    /* Opening every wall on the mirror line would give the route away. */
    return rank == RANK_STANDING && (images[wall] != wall || random_coin(&copier->random));
}

static void offer(Copier *copier, uint32_t wall, Rank rank)
{
    uint32_t orbit[LONGEST_ORBIT] = {wall};
    const unsigned count = rank < RANK_BRIDGE ? likeness_orbit(copier->likeness, wall, orbit) : 1;
    if (likeness_join(copier->maze->grid, copier->sets, orbit, count))
        for (unsigned i = 0; i < count; i++)
            copier->open[orbit[i]] = true;
}

static void copy(Copier *copier, uint32_t *order)
{
    Maze *maze = copier->maze;
    const uint32_t count = maze->grid->wall_count;
    random_shuffle(&copier->random, order, count);
    for (Rank rank = 0; rank < RANK_COUNT; rank++)
        for (uint32_t i = 0; i < count && !stop_wanted_at(i); i++)
            if (!grid_is_border(maze->grid, order[i]) && has_rank(copier, order[i], rank))
                offer(copier, order[i], rank);
    for (uint32_t wall = 0; wall < count; wall++)
        if (maze->open[wall] != copier->open[wall])
            maze_turn(maze, wall);
}

bool symmetry_apply(Maze *maze, const Likeness *likeness)
{
    const Grid *grid = maze->grid;
    Copier copier = {maze, likeness, random_start(maze->recipe.seed, STREAM_SYMMETRY),
                     sets_create(grid->cell_count), calloc(grid->wall_count, 1)};
    uint32_t *order = sets_create(grid->wall_count);
    const bool ready = copier.sets && copier.open && order;
    if (ready)
        copy(&copier, order);
    free(copier.sets);
    free(copier.open);
    free(order);
    return ready && !stop_has_come();
}
