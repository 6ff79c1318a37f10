/* The public interface: reading a maze. */
#include "api/maze_handle.h"

#include <stdlib.h>

#include "maze/route.h"

static bool build(mzp_maze *self, Recipe recipe, Error *error)
{
    const Mask *mask = recipe.grid.mask;
    if (mask && mask->id == 0) {
        recipe.grid.mask = self->mask = mask_create(mask->inside, mask->width, mask->height, error);
        if (!self->mask)
            return false;
        self->mask->least_across = mask->least_across;
        self->mask->is_typed = mask->is_typed;
    }
    code_format(&recipe, self->code);
    self->grids = grid_cache_create(error);
    self->maze = self->grids ? maze_create(&recipe, self->grids, error) : NULL;
    return self->maze != NULL;
}

static bool list_standing_walls(mzp_maze *self, Error *error)
{
    const Maze *maze = self->maze;
    const Grid *grid = maze->grid;
    const size_t bends = grid->bends ? grid->first_bend[grid->wall_count] : 0;
    self->standing = calloc(grid->wall_count + bends, sizeof *self->standing);
    if (!self->standing)
        return error_no_memory(error);
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        for (uint32_t step = 0; !maze->open[wall] && step < grid_wall_steps(grid, wall); step++)
            self->standing[self->standing_count++] = (WallStep){wall, step};
    return true;
}

static bool solve(mzp_maze *self, Error *error)
{
    Route route;
    if (!route_find(self->maze, self->maze->start, self->maze->goal, &route, error))
        return false;
    self->solution = calloc(route.length, sizeof *self->solution);
    self->solution_length = route.length;
    for (size_t i = 0; self->solution && i < route.length; i++)
        self->solution[i] = route.cells[i];
    route_clear(&route);
    return self->solution || error_no_memory(error);
}

mzp_maze *maze_handle_create(const Recipe *recipe, Error *error)
{
    mzp_maze *self = calloc(1, sizeof *self);
    if (!self)
        error_no_memory(error);
    else if (build(self, *recipe, error) && effort_measure(self->maze, &self->effort, error) &&
             list_standing_walls(self, error) && solve(self, error))
        return self;
    mzp_maze_destroy(self);
    return NULL;
}

void mzp_maze_destroy(mzp_maze *maze)
{
    if (!maze)
        return;
    free(maze->solution);
    free(maze->standing);
    maze_destroy(maze->maze);
    grid_cache_destroy(maze->grids);
    mask_destroy(maze->mask);
    free(maze);
}

const char *mzp_maze_code(const mzp_maze *maze)
{
    return maze->code;
}

const char *mzp_maze_shape(const mzp_maze *maze)
{
    return maze->maze->recipe.grid.tiling->name;
}

const char *mzp_maze_style(const mzp_maze *maze)
{
    return maze->maze->recipe.style->name;
}

double mzp_maze_level(const mzp_maze *maze)
{
    return (double)effort_level(maze->effort) / LEVEL_UNIT;
}

double mzp_maze_width(const mzp_maze *maze)
{
    return maze->maze->grid->width;
}

double mzp_maze_height(const mzp_maze *maze)
{
    return maze->maze->grid->height;
}

size_t mzp_maze_cell_count(const mzp_maze *maze)
{
    return maze->maze->grid->cell_count;
}

size_t mzp_maze_wall_count(const mzp_maze *maze)
{
    return maze->standing_count;
}

bool mzp_maze_cell(const mzp_maze *maze, size_t cell, double *x, double *y)
{
    if (cell >= mzp_maze_cell_count(maze))
        return false;
    const Point centre = grid_centre(maze->maze->grid, cell);
    *x = centre.x;
    *y = centre.y;
    return true;
}

bool mzp_maze_passage(const mzp_maze *maze, size_t cell, size_t index, size_t *to)
{
    Exit exits[MAX_EXITS];
    if (cell >= mzp_maze_cell_count(maze) || index >= maze_exits(maze->maze, cell, exits))
        return false;
    *to = exits[index].cell;
    return true;
}

bool mzp_maze_wall(const mzp_maze *maze, size_t wall, double *x1, double *y1, double *x2,
                   double *y2, double *radius)
{
    if (wall >= maze->standing_count)
        return false;
    const WallStep standing = maze->standing[wall];
    const Course course = grid_step_course(maze->maze->grid, standing.wall, standing.step);
    *x1 = course.from.x;
    *y1 = course.from.y;
    *x2 = course.to.x;
    *y2 = course.to.y;
    *radius = course.radius;
    return true;
}

const size_t *mzp_maze_solution(const mzp_maze *maze, size_t *length)
{
    *length = maze->solution_length;
    return maze->solution;
}

const char *mzp_maze_label(const mzp_maze *maze, size_t cell)
{
    const Labels *labels = maze->maze->labels;
    return labels && cell < mzp_maze_cell_count(maze) ? labels_cell(labels, cell) : "";
}

const char *mzp_maze_answer(const mzp_maze *maze, size_t from, size_t to)
{
    const Grid *grid = maze->maze->grid;
    if (!maze->maze->labels || from >= grid->cell_count)
        return "";
    for (uint32_t side = grid->first_side[from]; side < grid->first_side[from + 1]; side++)
        if (grid_across(grid, grid->sides[side], from) == to)
            return labels_way(maze->maze->labels, side);
    return "";
}
