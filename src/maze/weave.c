/* Tunnels under straight corridors. Each makes a loop, and another passage of that loop is closed.
 *
 * Tracing every loop would take quadratic time. Instead the crossings are joined first, then the
 * other passages in random order, and one that joins nothing new is the one to close. */
#include <stdlib.h>

#include "grid/sets.h"
#include "maze/stages.h"

enum { ROLE_NONE, ROLE_BRIDGE, ROLE_MOUTH };

typedef struct {
    Maze *maze;
    Random random;
    uint32_t *sets;  /* of cells */
    uint32_t *order; /* of cells, and later of walls */
} Weaver;

static uint32_t neighbour(const Grid *grid, uint32_t cell, unsigned side)
{
    return grid_across(grid, grid_sides(grid, cell)[side % 4], cell);
}

/* False unless the cell is a straight corridor with a cell on either hand. */
static bool plan_tunnel(const Maze *maze, uint32_t cell, Tunnel *tunnel)
{
    const uint32_t *sides = grid_sides(maze->grid, cell);
    const uint8_t *open = maze->open;
    const unsigned closed = open[sides[SIDE_TOP]] ? SIDE_RIGHT : SIDE_TOP;
    *tunnel = (Tunnel){
        {neighbour(maze->grid, cell, closed), neighbour(maze->grid, cell, closed + 2)}, cell};
    return !open[sides[closed]] && !open[sides[closed + 2]] && open[sides[closed + 1]] &&
           open[sides[(closed + 3) % 4]] && tunnel->ends[0] != GRID_NONE &&
           tunnel->ends[1] != GRID_NONE;
}

/* Joins a tunnel and the corridor over it, unless they would close a loop of crossings. */
static bool join_crossing(Weaver *weaver, const Tunnel *tunnel)
{
    const Maze *maze = weaver->maze;
    uint32_t *sets = weaver->sets;
    const uint32_t bridge = tunnel->under;
    const unsigned along = maze->open[grid_sides(maze->grid, bridge)[SIDE_TOP]] ? 0 : 1;
    for (unsigned side = along; side < 4; side += 2) {
        const uint32_t next = neighbour(maze->grid, bridge, side);
        if (!sets_join(sets, bridge, next) && maze->bridges[next] != ROLE_BRIDGE)
            return false;
    }
    return sets_join(sets, tunnel->ends[0], tunnel->ends[1]);
}

/* As many as fit, in random order. The middle cell may become the goal, so it stays plain. */
static void choose_tunnels(Weaver *weaver)
{
    Maze *maze = weaver->maze;
    const uint32_t cells = maze->grid->cell_count;
    uint8_t *roles = maze->bridges;
    sets_reset(weaver->order, cells);
    random_shuffle(&weaver->random, weaver->order, cells);
    for (uint32_t i = 0; i < cells && !stop_wanted_at(i); i++) {
        const uint32_t cell = weaver->order[i];
        Tunnel tunnel;
        if (cell == maze->grid->middle || roles[cell] || !plan_tunnel(maze, cell, &tunnel) ||
            roles[tunnel.ends[0]] == ROLE_BRIDGE || roles[tunnel.ends[1]] == ROLE_BRIDGE ||
            !join_crossing(weaver, &tunnel))
            continue;
        roles[cell] = ROLE_BRIDGE;
        roles[tunnel.ends[0]] = roles[tunnel.ends[1]] = ROLE_MOUTH;
        maze->tunnels[maze->tunnel_count++] = tunnel;
    }
}

static void keep_tunnels(Weaver *weaver, uint32_t count)
{
    Maze *maze = weaver->maze;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        maze->bridges[cell] = ROLE_NONE;
    sets_reset(weaver->sets, maze->grid->cell_count);
    maze->tunnel_count = count;
    for (uint32_t i = 0; i < count; i++) {
        join_crossing(weaver, &maze->tunnels[i]);
        maze->bridges[maze->tunnels[i].under] = ROLE_BRIDGE;
    }
}

static void close_loops(Weaver *weaver)
{
    Maze *maze = weaver->maze;
    const Wall *walls = maze->grid->walls;
    uint32_t count = 0;
    for (uint32_t wall = 0; wall < maze->grid->wall_count; wall++)
        if (maze->open[wall] && !maze->bridges[walls[wall].cells[0]] &&
            !maze->bridges[walls[wall].cells[1]])
            weaver->order[count++] = wall;

    random_shuffle(&weaver->random, weaver->order, count);
    for (uint32_t i = 0; i < count && !stop_wanted_at(i); i++) {
        const uint32_t wall = weaver->order[i];
        if (!sets_join(weaver->sets, walls[wall].cells[0], walls[wall].cells[1]))
            maze_turn(maze, wall);
    }
}

bool weave_apply(Maze *maze)
{
    const uint32_t cells = maze->grid->cell_count;
    Weaver weaver = {maze, random_start(maze->recipe.seed, STREAM_WEAVE), sets_create(cells),
                     malloc(cells * sizeof(uint32_t))};
    maze->bridges = calloc(cells, sizeof *maze->bridges);
    maze->tunnels = calloc(cells, sizeof *maze->tunnels);
    const bool ready = weaver.sets && weaver.order && maze->bridges && maze->tunnels;
    if (ready) {
        choose_tunnels(&weaver);
        keep_tunnels(&weaver, percent_of(maze->tunnel_count, maze->recipe.weave));
        close_loops(&weaver);
    }
    free(weaver.sets);
    free(weaver.order);
    return ready;
}
