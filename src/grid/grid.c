#include "grid/grid.h"

#include <float.h>
#include <stdlib.h>

#include "base/stop.h"
#include "grid/builder.h"
#include "grid/gates.h"
#include "grid/silhouette.h"

/* Drops the bits that a float has no room for, so that no rounding mode has a say. */
static float exact_float(int64_t value)
{
    const uint64_t size = (uint64_t)llabs(value);
    const int excess = 64 - __builtin_clzll(size | 1 << (FLT_MANT_DIG - 1)) - FLT_MANT_DIG;
    const int64_t kept = (int64_t)(size >> excess << excess);
    return (float)(value < 0 ? -kept : kept) / SPOT_UNIT;
}

Position spot_position(Spot spot)
{
    return (Position){exact_float(spot.x), exact_float(spot.y)};
}

static Grid *build_plain(const GridSpec *spec, Error *error)
{
    Grid *grid = builder_run(&(Plan){.tiling = spec->tiling, .size = spec->size});
    if (!grid)
        error_gave_up(error);
    return grid;
}

Grid *grid_create(const GridSpec *spec, Error *error)
{
    if (!grid_spec_check(spec, error))
        return NULL;

    const GridSpec canonical = grid_spec_canonical(spec);
    Grid *grid = spec->tiling->build ? spec->tiling->build(&canonical, error)
                 : spec->mask        ? silhouette_build(&canonical, error)
                                     : build_plain(&canonical, error);
    if (!grid)
        return NULL;

    grid->spec = canonical;
    grid->width = spot_point(grid->span).x;
    grid->height = spot_point(grid->span).y;
    if (gates_find(grid))
        return grid;
    grid_destroy(grid);
    error_gave_up(error);
    return NULL;
}

void grid_destroy(Grid *grid)
{
    if (!grid)
        return;
    free(grid->posts);
    free(grid->walls);
    free(grid->centres);
    free(grid->first_side);
    free(grid->sides);
    free(grid->arcs);
    free(grid->bends);
    free(grid->first_bend);
    free(grid->gates);
    free(grid);
}

uint32_t grid_side_after(const Grid *grid, uint32_t cell, uint32_t wall, uint32_t turns)
{
    const uint32_t *sides = grid_sides(grid, cell);
    uint32_t index = 0;
    while (sides[index] != wall)
        index++;
    return sides[(index + turns) % grid_side_count(grid, cell)];
}

uint32_t grid_wall_between(const Grid *grid, uint32_t a, uint32_t b)
{
    const uint32_t *sides = grid_sides(grid, a);
    for (uint32_t i = 0; i < grid_side_count(grid, a); i++)
        if (grid_across(grid, sides[i], a) == b)
            return sides[i];
    return GRID_NONE;
}

Position grid_wall_position(const Grid *grid, uint32_t wall, uint32_t steps)
{
    if (steps == 0 || steps == grid_wall_steps(grid, wall))
        return grid->posts[grid->walls[wall].posts[steps > 0]];
    return grid->bends[grid->first_bend[wall] + steps - 1];
}

bool grid_wall_turns_sharply(const Grid *grid, uint32_t wall, uint32_t steps)
{
    const double sharpest_curve = 0.8; /* the cosine of about 37 degrees */
    if (steps == 0 || steps == grid_wall_steps(grid, wall))
        return false;
    const Point here = grid_wall_point(grid, wall, steps);
    const Point in = point_unit(point_subtract(here, grid_wall_point(grid, wall, steps - 1)));
    const Point out = point_unit(point_subtract(grid_wall_point(grid, wall, steps + 1), here));
    return in.x * out.x + in.y * out.y < sharpest_curve;
}

Course grid_wall_course(const Grid *grid, uint32_t wall)
{
    const Point from = grid_post(grid, grid->walls[wall].posts[0]);
    const Point to = grid_post(grid, grid->walls[wall].posts[1]);
    if (!grid_is_arc(grid, wall))
        return (Course){from, to, 0};

    const Point spoke = point_subtract(from, grid->pole);
    const bool backward = point_cross(spoke, point_subtract(to, grid->pole)) < 0;
    return (Course){backward ? to : from, backward ? from : to, point_length(spoke)};
}

Course grid_step_course(const Grid *grid, uint32_t wall, uint32_t step)
{
    if (!grid->bends)
        return grid_wall_course(grid, wall);
    return (Course){grid_wall_point(grid, wall, step), grid_wall_point(grid, wall, step + 1), 0};
}

Point grid_wall_middle(const Grid *grid, uint32_t wall)
{
    const uint32_t steps = grid_wall_steps(grid, wall);
    const Point from = grid_wall_point(grid, wall, steps / 2);
    const Point middle = point_between(from, grid_wall_point(grid, wall, (steps + 1) / 2), 0.5);
    if (!grid_is_arc(grid, wall))
        return middle;
    return point_along(grid->pole, point_unit(point_subtract(middle, grid->pole)),
                       point_distance(from, grid->pole));
}

bool grid_is_on_rim(const Grid *grid, uint32_t cell)
{
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++)
        if (grid_is_border(grid, grid_sides(grid, cell)[i]))
            return true;
    return false;
}
