/* A picture just past a fork would say which way to turn. So they are few, and each lies as far
 * as it can from the last choice that leads to it: it rewards a right turn, and tells of none. */
#include "figure/collectibles.h"

#include "base/length.h"
#include "maze/route.h"

static const double NARROWEST = 4.5 * MILLIMETRE; /* a corridor in which one can be made out */
static const double WIDEST = 20 * MILLIMETRE;     /* from corner to corner */
static const double FILLS = 0.96;                 /* of a cell's clear room */

enum { CELLS_FOR_EACH = 6, USUAL_COUNT = 3, LONG_ROUTE = 60 };

bool collectibles_fit(const Look *look, double corridor)
{
    return look->art.collect && corridor >= NARROWEST;
}

static unsigned count_for(uint32_t route_length)
{
    return route_length >= LONG_ROUTE ? MOST_COLLECTIBLES
                                      : CLAMP(route_length / CELLS_FOR_EACH, 1, USUAL_COUNT);
}

static uint32_t steps_since_fork(const Maze *maze, const Route *route, uint32_t step)
{
    Exit exits[MAX_EXITS];
    uint32_t steps = 1;
    while (steps < MIN(step, CELLS_FOR_EACH) &&
           maze_exits(maze, route->cells[step - steps], exits) < 3)
        steps++;
    return steps;
}

/* Among the steps from `first` up to `end`; GRID_NONE if all of them are bridges. */
static uint32_t choose_cell(const Maze *maze, const Route *route, uint32_t first, uint32_t end)
{
    uint32_t cell = GRID_NONE, farthest = 0;
    for (uint32_t step = first; step < end; step++) {
        const uint32_t steps = steps_since_fork(maze, route, step);
        if (steps >= farthest && !maze_is_bridge(maze, route->cells[step])) {
            farthest = steps;
            cell = route->cells[step];
        }
    }
    return cell;
}

static Box box_within(Disc disc, const Picture *picture)
{
    const double scale = fmin(2 * FILLS * disc.radius, WIDEST) / point_length(picture->size);
    return box_around(disc.centre, scale * picture->size.x, scale * picture->size.y);
}

bool collectibles_place(Collectibles *things, const Geometry *geometry, const Fit *fit,
                        const Look *look, Error *error)
{
    const Maze *maze = geometry->maze;
    Route route;
    things->count = 0;
    if (!collectibles_fit(look, fit->corridor) || maze->labels)
        return true;
    if (!route_find(maze, maze->start, maze->goal, &route, error))
        return false;

    /* Each has a stretch of the route, less a third at its start to keep them apart. */
    const unsigned count = route.length > 2 ? count_for(route.length) : 0;
    for (uint64_t i = 0, inner = route.length - 2; i < count; i++) {
        const uint32_t cell = choose_cell(maze, &route, 1 + inner * (3 * i + 1) / (3 * count),
                                          1 + inner * (i + 1) / count);
        if (cell != GRID_NONE)
            things->boxes[things->count++] =
                box_within(fit_cell(fit, geometry, cell), look->art.collect);
    }
    route_clear(&route);
    return true;
}

void collectibles_paint(Page *page, const Collectibles *things, const Look *look)
{
    for (unsigned i = 0; i < things->count; i++)
        page_picture(page, look->art.collect, things->boxes[i], look_placing(look));
}
