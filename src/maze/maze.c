#include "maze/maze.h"

#include <stdlib.h>

#include "maze/message.h"
#include "maze/reveal.h"
#include "maze/stages.h"
#include "maze/teaching.h"
#include "styles/carving.h"

static bool carve(Maze *maze)
{
    Carving carving = {
        .grid = maze->grid,
        .random = random_start(maze->recipe.seed, STREAM_STYLE),
        .start = maze->start,
        .goal = maze->goal,
        .open = maze->open,
        .changes = maze->history.walls,
    };
    const bool done = carving_run(&carving, maze->recipe.style);
    maze->history.count = carving.change_count;
    return done;
}

/* A labyrinth is laid between its ends. Other mazes get theirs last, as the farthest depend on the
 * walls. */
static bool run_stages(Maze *maze, const Likeness *likeness)
{
    const Recipe *recipe = &maze->recipe;
    if (secret_is_drawn(&recipe->secret))
        return reveal_carve(maze);
    if (recipe->style->is_one_way)
        return doors_choose(maze) && carve(maze);
    return carve(maze) && (!recipe->symmetry || symmetry_apply(maze, likeness)) &&
           (!recipe->weave || weave_apply(maze, likeness)) &&
           (!recipe->braid || braid_apply(maze, likeness)) && doors_choose(maze);
}

static bool make_walls(Maze *maze, const Likeness *likeness, bool recorded)
{
    /* The style and the doors turn a wall at most once between them, and symmetry, weave and braid
     * once each. */
    enum { MOST_TURNS = 4 };
    const size_t walls = maze->grid->wall_count;
    if (recorded && !(maze->history.walls = malloc(MOST_TURNS * walls * sizeof(uint32_t))))
        return false;
    maze->open = malloc(walls);
    if (!maze->open || !run_stages(maze, likeness) || stop_has_come())
        return false;
    maze_turn(maze, maze->start_door);
    if (maze->goal_door != GRID_NONE)
        maze_turn(maze, maze->goal_door);
    return true;
}

static bool make(Maze *maze, bool recorded, Error *error)
{
    const Symmetry symmetry = maze->recipe.symmetry;
    Likeness likeness = {NULL, NULL};
    const bool made = (!symmetry || likeness_find(maze->grid, symmetry, &likeness, error)) &&
                      (make_walls(maze, &likeness, recorded) || error_gave_up(error));
    likeness_clear(&likeness);
    return made && (maze->recipe.secret.kind != SECRET_MESSAGE || message_write(maze, error));
}

static Maze *create(const Recipe *recipe, GridCache *grids, bool recorded, Error *error)
{
    const Grid *grid =
        recipe_check(recipe, error) ? grid_cache_acquire(grids, &recipe->grid, error) : NULL;
    if (!grid)
        return NULL;
    stop_wanted_after(grid->cell_count); /* many small mazes add up */

    Maze *maze = malloc(sizeof *maze);
    if (!maze) {
        grid_cache_release(grids, grid);
        error_no_memory(error);
        return NULL;
    }
    *maze = (Maze){.recipe = *recipe, .grid = grid, .grids = grids};
    if (recipe->lesson.kind ? teaching_lay(maze, error) : make(maze, recorded, error))
        return maze;
    maze_destroy(maze);
    return NULL;
}

Maze *maze_create(const Recipe *recipe, GridCache *grids, Error *error)
{
    return create(recipe, grids, false, error);
}

Maze *maze_create_recorded(const Recipe *recipe, GridCache *grids, Error *error)
{
    return create(recipe, grids, true, error);
}

void maze_destroy(Maze *maze)
{
    if (!maze)
        return;
    grid_cache_release(maze->grids, maze->grid);
    free(maze->open);
    free(maze->tunnels);
    free(maze->bridges);
    free(maze->history.walls);
    labels_destroy(maze->labels);
    free(maze->steps);
    free(maze);
}

unsigned maze_exits(const Maze *maze, uint32_t cell, Exit exits[MAX_EXITS])
{
    const Grid *grid = maze->grid;
    const uint32_t *sides = grid_sides(grid, cell);
    const uint32_t side_count = grid_side_count(grid, cell);
    unsigned count = 0;
    for (uint32_t i = 0; i < side_count; i++) {
        const uint32_t wall = sides[i], next = grid_across(grid, wall, cell);
        if (maze_is_bridge(maze, next) && !maze->open[wall]) {
            exits[count++] = (Exit){wall, grid_across(grid, grid_sides(grid, next)[i], next), true};
        } else {
            /* Written either way and kept if open, as a branch here could not be predicted. */
            exits[count] = (Exit){wall, next, false};
            count += maze->open[wall] & (next != GRID_NONE);
        }
    }
    return count;
}

uint32_t maze_count_dead_ends(const Maze *maze)
{
    Exit exits[MAX_EXITS];
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        count += maze_exits(maze, cell, exits) == 1;
    return count;
}
