#include "figure/geometry.h"

#include <stdlib.h>

#include "base/stop.h"
#include "figure/clearance.h"
#include "figure/outline.h"
#include "figure/sway.h"

enum { MOST_POINTS = 64 }; /* that stand for a wall */

Geometry geometry_plain(const Maze *maze)
{
    return (Geometry){
        .maze = maze,
        .grid = maze->grid,
        .doors = {maze->start_door, maze->goal_door},
        .extent = {maze->grid->width, maze->grid->height},
        .narrowest = maze->grid->spec.tiling->corridor,
    };
}

static Curve grid_curve(const Grid *grid, End from)
{
    const uint32_t *posts = grid->walls[from / 2].posts;
    const Point a = grid_post(grid, posts[0]), b = grid_post(grid, posts[1]);
    const Point chord = point_subtract(b, a);
    if (!grid_is_arc(grid, from / 2)) {
        const Point way = point_unit(chord);
        return (Curve){NULL, 2, from % 2, {{a, way}, {b, way}}};
    }
    const Point round = point_right(point_unit(point_subtract(a, grid->pole)));
    const Knot start = {a, point_scale(round, point_dot(round, chord) > 0 ? 1 : -1)};
    return (Curve){NULL, 2, from % 2, {start, knot_arc_to(start, b)}};
}

Curve geometry_curve(const Geometry *geometry, End from)
{
    if (!geometry->knots)
        return grid_curve(geometry->grid, from);
    const uint32_t *first = &geometry->first_knot[from / 2];
    return (Curve){geometry->knots + first[0], first[1] - first[0], .backward = from % 2};
}

bool geometry_reserve(Geometry *geometry, size_t bends)
{
    const size_t walls = geometry->grid->wall_count;
    geometry->knots = malloc((2 * walls + bends) * sizeof *geometry->knots);
    geometry->first_knot = calloc(walls + 1, sizeof *geometry->first_knot);
    return geometry->knots && geometry->first_knot;
}

static uint32_t copy_wall(const Grid *grid, uint32_t wall, Knot *knots)
{
    if (!grid->bends) {
        const Curve curve = grid_curve(grid, 2 * wall);
        knots[0] = curve.ends[0];
        knots[1] = curve.ends[1];
        return 2;
    }
    uint32_t count = 0;
    for (uint32_t step = 0; step <= grid_wall_steps(grid, wall); step++)
        for (int copies = 1 + grid_wall_turns_sharply(grid, wall, step); copies > 0; copies--)
            knots[count++].at = grid_wall_point(grid, wall, step);
    knots_aim(knots, count);
    return count;
}

static bool copy_walls(Geometry *geometry)
{
    const Grid *grid = geometry->grid;
    if (!geometry_reserve(geometry, grid->bends ? 2 * grid->first_bend[grid->wall_count] : 0))
        return false;
    uint32_t *first = geometry->first_knot;
    for (uint32_t wall = 0; wall < grid->wall_count && !stop_wanted_at(wall); wall++)
        first[wall + 1] = first[wall] + copy_wall(grid, wall, geometry->knots + first[wall]);
    geometry->has_true_rim = grid->bends;
    return !stop_has_come();
}

static Box rim_bounds(const Geometry *geometry)
{
    Box bounds = box_around(geometry->knots[0].at, 0, 0);
    for (uint32_t wall = 0; wall < geometry->grid->wall_count; wall++) {
        if (!grid_is_border(geometry->grid, wall))
            continue;
        const Curve curve = geometry_curve(geometry, 2 * wall);
        const int parts = curve.count == 2 ? 8 : 2;
        for (uint32_t i = 1; i < curve.count; i++)
            for (int part = 0; part < parts; part++) {
                const Knot knot =
                    knots_between(curve.knots[i - 1], curve.knots[i], (double)part / parts);
                bounds = box_union(bounds, box_around(knot.at, 0, 0));
            }
    }
    return bounds;
}

static void move_to_origin(Geometry *geometry)
{
    const Box bounds = rim_bounds(geometry);
    const Knot *end = geometry->knots + geometry->first_knot[geometry->grid->wall_count];
    for (Knot *knot = geometry->knots; knot < end; knot++)
        knot->at = point_subtract(knot->at, (Point){bounds.x, bounds.y});
    geometry->extent = (Point){bounds.width, bounds.height};
}

bool geometry_shape(Geometry *geometry, const Maze *maze, Shaping shaping)
{
    const bool sways = shaping.sway.height > 0;
    *geometry = geometry_plain(maze);
    geometry->rounding = shaping.rounding;
    geometry->is_angular = shaping.is_angular;
    if (!shaping.smooth && !sways && !maze->grid->bends)
        return true;

    const bool placed =
        shaping.smooth ? outline_fit(geometry, shaping.opening) : copy_walls(geometry);
    if (!placed || (sways && !sway_walls(geometry, shaping.sway))) {
        geometry_clear(geometry);
        return false;
    }
    move_to_origin(geometry);
    geometry->narrowest = clearance_narrowest(geometry);
    return true;
}

void geometry_clear(Geometry *geometry)
{
    free(geometry->knots);
    free(geometry->first_knot);
    free(geometry->gates);
    free(geometry->halfways);
    *geometry = (Geometry){0};
}

Point geometry_centre(const Geometry *geometry, uint32_t cell)
{
    if (!geometry->knots)
        return grid_centre(geometry->grid, cell);
    const uint32_t count = grid_side_count(geometry->grid, cell);
    Point sum = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t wall = grid_sides(geometry->grid, cell)[i];
        const Curve curve = geometry_curve(geometry, geometry_side(geometry, cell, wall));
        sum = point_add(sum, curve_knot(&curve, 0).at);
    }
    return point_scale(sum, 1.0 / count);
}

Knot geometry_door(const Geometry *geometry, uint32_t door)
{
    const Curve curve = geometry_curve(geometry, 2 * door);
    const Point back = point_subtract(curve_knot(&curve, 0).at, curve_end(&curve).at);
    return (Knot){curve_middle(&curve).at, point_right(point_unit(back))};
}

static bool segment_meets(Point a, Point b, Box box)
{
    const Point half = point_scale(point_subtract(b, a), 0.5);
    const Point apart = point_subtract(point_add(a, half), box_centre(box));
    return fabs(apart.x) <= box.width / 2 + fabs(half.x) &&
           fabs(apart.y) <= box.height / 2 + fabs(half.y) &&
           2 * fabs(point_cross(apart, half)) <=
               box.width * fabs(half.y) + box.height * fabs(half.x);
}

/* A box that crosses no border is wholly on the maze or wholly off it. */
bool geometry_meets(const Geometry *geometry, Box box)
{
    if (box.x > geometry->extent.x || box.x + box.width < 0 || box.y > geometry->extent.y ||
        box.y + box.height < 0)
        return false;
    bool inside = false;
    for (uint32_t wall = 0; wall < geometry->grid->wall_count; wall++) {
        if (!grid_is_border(geometry->grid, wall))
            continue;
        Point points[MOST_POINTS];
        const Curve curve = geometry_curve(geometry, 2 * wall);
        const unsigned count = curve_flatten(&curve, points, MOST_POINTS);
        for (unsigned i = 1; i < count; i++) {
            if (segment_meets(points[i - 1], points[i], box))
                return true;
            inside ^= segment_passes_right(points[i - 1], points[i], box_centre(box));
        }
    }
    return inside;
}
