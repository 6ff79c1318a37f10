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
    const Likeness *likeness;
    Random random;
    uint32_t *sets;  /* of cells */
    uint32_t *order; /* of cells, and later of walls */
    uint8_t *paired; /* per wall of a symmetric maze: it stays open with its image */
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

/* The middle cell may become the goal, so it stays plain. */
static bool may_tunnel(const Maze *maze, uint32_t cell, Tunnel *tunnel)
{
    const uint8_t *roles = maze->bridges;
    return cell != maze->grid->middle && !roles[cell] && plan_tunnel(maze, cell, tunnel) &&
           roles[tunnel->ends[0]] != ROLE_BRIDGE && roles[tunnel->ends[1]] != ROLE_BRIDGE;
}

static bool add_tunnel(Weaver *weaver, uint32_t cell)
{
    Maze *maze = weaver->maze;
    Tunnel tunnel;
    if (!may_tunnel(maze, cell, &tunnel) || !join_crossing(weaver, &tunnel))
        return false;
    maze->bridges[cell] = ROLE_BRIDGE;
    maze->bridges[tunnel.ends[0]] = maze->bridges[tunnel.ends[1]] = ROLE_MOUTH;
    maze->tunnels[maze->tunnel_count++] = tunnel;
    return true;
}

/* The cell itself in a maze with no symmetry. */
static uint32_t image_of(const Weaver *weaver, uint32_t cell)
{
    return weaver->likeness->cells ? weaver->likeness->cells[cell] : cell;
}

/* As many as fit, in random order. Each is followed by its image, or is given up. */
static void choose_tunnels(Weaver *weaver)
{
    Maze *maze = weaver->maze;
    const uint32_t cells = maze->grid->cell_count;
    sets_reset(weaver->order, cells);
    random_shuffle(&weaver->random, weaver->order, cells);
    for (uint32_t i = 0; i < cells && !stop_wanted_at(i); i++) {
        const uint32_t cell = weaver->order[i], image = image_of(weaver, cell);
        if (image == cell)
            add_tunnel(weaver, cell);
        else if (image != GRID_NONE && may_tunnel(maze, image, &(Tunnel){0}) &&
                 add_tunnel(weaver, cell) && !add_tunnel(weaver, image))
            maze->tunnel_count--;
    }
}

static void keep_tunnels(Weaver *weaver, uint32_t count)
{
    Maze *maze = weaver->maze;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        maze->bridges[cell] = ROLE_NONE;
    sets_reset(weaver->sets, maze->grid->cell_count);
    if (count > 0 && count < maze->tunnel_count)
        count += maze->tunnels[count].under == image_of(weaver, maze->tunnels[count - 1].under);
    maze->tunnel_count = count;
    for (uint32_t i = 0; i < count; i++) {
        join_crossing(weaver, &maze->tunnels[i]);
        maze->bridges[maze->tunnels[i].under] = ROLE_BRIDGE;
    }
}

/* Passages that can stay with their images come before the rest. */
static void join_pairs(Weaver *weaver, uint32_t count)
{
    const Maze *maze = weaver->maze;
    for (uint32_t i = 0; i < count && !stop_wanted_at(i); i++) {
        uint32_t orbit[LONGEST_ORBIT];
        if (likeness_orbit(weaver->likeness, weaver->order[i], orbit) == 2 &&
            maze->open[orbit[1]] && likeness_join(maze->grid, weaver->sets, orbit, 2))
            weaver->paired[orbit[0]] = weaver->paired[orbit[1]] = true;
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
    if (weaver->paired)
        join_pairs(weaver, count);
    for (uint32_t i = 0; i < count && !stop_wanted_at(i); i++) {
        const uint32_t wall = weaver->order[i];
        const bool stays = weaver->paired && weaver->paired[wall];
        if (!stays && !sets_join(weaver->sets, walls[wall].cells[0], walls[wall].cells[1]))
            maze_turn(maze, wall);
    }
}

bool weave_apply(Maze *maze, const Likeness *likeness)
{
    const uint32_t cells = maze->grid->cell_count;
    Weaver weaver = {maze,
                     likeness,
                     random_start(maze->recipe.seed, STREAM_WEAVE),
                     sets_create(cells),
                     malloc(cells * sizeof(uint32_t)),
                     likeness->walls ? calloc(maze->grid->wall_count, 1) : NULL};
    maze->bridges = calloc(cells, sizeof *maze->bridges);
    maze->tunnels = calloc(cells, sizeof *maze->tunnels);
    const bool ready = weaver.sets && weaver.order && maze->bridges && maze->tunnels &&
                       (weaver.paired || !likeness->walls);
    if (ready) {
        choose_tunnels(&weaver);
        keep_tunnels(&weaver, percent_of(maze->tunnel_count, maze->recipe.weave));
        close_loops(&weaver);
    }
    free(weaver.sets);
    free(weaver.order);
    free(weaver.paired);
    return ready;
}
