/* Chooses a maze's two ends. */
#include "maze/flood.h"
#include "maze/stages.h"

static uint32_t gate_cell(const Grid *grid, uint32_t gate)
{
    return grid->walls[gate].cells[0];
}

static int64_t gate_distance(const Grid *grid, uint32_t a, uint32_t b)
{
    return spot_distance(grid_spot(grid, gate_cell(grid, a)), grid_spot(grid, gate_cell(grid, b)));
}

/* The goal is any gate nearly as far from the start as a gate can be. */
static void choose_random(Maze *maze)
{
    enum { FAR_PERCENT = 90 };
    const Grid *grid = maze->grid;
    Random random = random_start(maze->recipe.seed, STREAM_DOORS);
    maze->start_door = grid->gates[random_below(&random, grid->gate_count)];

    int64_t farthest = 0;
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        const int64_t distance = gate_distance(grid, maze->start_door, grid->gates[i]);
        farthest = distance > farthest ? distance : farthest;
    }
    for (uint32_t i = 0, seen = 0; i < grid->gate_count; i++)
        if (gate_distance(grid, maze->start_door, grid->gates[i]) * 100 >= farthest * FAR_PERCENT &&
            random_below(&random, ++seen) == 0)
            maze->goal_door = grid->gates[i];
}

/* The gate that takes the most steps to reach from `from`. */
static bool find_farthest(const Maze *maze, uint32_t from, uint32_t *farthest)
{
    const Grid *grid = maze->grid;
    Flood flood;
    if (!flood_run(maze, gate_cell(grid, from), GRID_NONE, &flood))
        return false;

    uint32_t *ranks = flood.parents; /* which are not needed */
    for (uint32_t i = 0; i < grid->cell_count; i++)
        ranks[flood.order[i]] = i;
    *farthest = from;
    for (uint32_t i = 0; i < grid->gate_count; i++)
        if (ranks[gate_cell(grid, grid->gates[i])] > ranks[gate_cell(grid, *farthest)])
            *farthest = grid->gates[i];
    flood_clear(&flood);
    return true;
}

/* In a tree, the gate farthest from any gate is one end of the longest route between two. */
static bool choose_farthest(Maze *maze)
{
    const Grid *grid = maze->grid;
    uint32_t a, b;
    if (!find_farthest(maze, grid->entrance, &a) || !find_farthest(maze, a, &b))
        return false;
    const bool a_is_higher =
        grid_spot(grid, gate_cell(grid, a)).y < grid_spot(grid, gate_cell(grid, b)).y;
    maze->start_door = a_is_higher ? a : b;
    maze->goal_door = a_is_higher ? b : a;
    return true;
}

static bool is_dark_square(const Grid *grid, uint32_t cell)
{
    const Spot spot = grid_spot(grid, cell);
    return (spot.x / SPOT_UNIT + spot.y / SPOT_UNIT) % 2;
}

/* As on a chessboard, a way through an even number of squares ends on the other colour. So that a
 * labyrinth need miss none, a door moves clockwise to such a square. */
static void part_colours(const Grid *grid, uint32_t *door, uint32_t other_end)
{
    if (grid->spec.tiling != &tiling_square || grid->spec.mask || grid->cell_count % 2)
        return;
    uint32_t place = 0;
    while (grid->gates[place] != *door)
        place++;
    while (is_dark_square(grid, gate_cell(grid, *door)) == is_dark_square(grid, other_end))
        *door = grid->gates[++place % grid->gate_count];
}

bool doors_choose(Maze *maze)
{
    const Grid *grid = maze->grid;
    const Doors doors = maze->recipe.doors;
    const bool is_disc = grid->spec.tiling->is_round && !grid->spec.mask;
    const bool ends_inside = doors == DOORS_CENTRE || (doors == DOORS_CORNERS && is_disc);
    maze->start_door = grid->entrance;
    maze->goal_door = ends_inside ? GRID_NONE : grid->exit;
    if (doors == DOORS_RANDOM)
        choose_random(maze);
    /* In a labyrinth the way between any two gates is as long as can be. */
    if (doors == DOORS_FARTHEST && !maze->recipe.style->is_one_way && !choose_farthest(maze))
        return false;

    if (maze->recipe.style->is_one_way && ends_inside)
        part_colours(grid, &maze->start_door, grid->middle);
    else if (maze->recipe.style->is_one_way)
        part_colours(grid, &maze->goal_door, gate_cell(grid, maze->start_door));

    maze->start = gate_cell(grid, maze->start_door);
    maze->goal = ends_inside ? grid->middle : gate_cell(grid, maze->goal_door);
    return true;
}
