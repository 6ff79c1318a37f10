/* A picture just past a fork would say which way to turn. So they are few, and each lies as far
 * as it can from the last choice that leads to it: it rewards a right turn, and tells of none. */
#include "figure/collectibles.h"

#include "base/length.h"
#include "maze/route.h"

static const double NARROWEST = 4.5 * MILLIMETRE; /* of a cell in which one can be made out */
static const double WIDEST = 15 * MILLIMETRE;
static const double FILLS = 0.86; /* of a cell's clear room */

enum { CELLS_FOR_EACH = 6, USUAL_COUNT = 3, LONG_ROUTE = 60 };

bool collectibles_fit(const Look *look, double corridor)
{
    return look->art.collect && corridor >= NARROWEST;
}

static unsigned count_for(uint32_t route_length)
{
    return route_length >= LONG_ROUTE ? MOST_COLLECTIBLES
                                      : CLAMP(route_length / CELLS_FOR_EACH, 2, USUAL_COUNT);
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

/* Among the steps from `first` up to `end`; of no size if none has room. */
static Disc choose_spot(const Geometry *geometry, const Fit *fit, const Route *route,
                        uint32_t first, uint32_t end)
{
    const Maze *maze = geometry->maze;
    Disc spot = {0};
    for (uint32_t step = first, farthest = 0; step < end; step++) {
        const uint32_t steps = steps_since_fork(maze, route, step);
        if (steps < farthest || maze_is_bridge(maze, route->cells[step]))
            continue;
        const Disc room = fit_cell(fit, geometry, route->cells[step]);
        if (2 * room.radius >= NARROWEST) {
            farthest = steps;
            spot = room;
        }
    }
    return spot;
}

/* How far its ink may be from its middle, in its own units. A curve keeps within its points. */
static double reach_of(const Picture *picture)
{
    const Page *drawing = picture->drawing;
    const Point middle = box_centre(picture_frame(picture));
    double reach = drawing ? 0 : INFINITY;
    for (size_t i = 0; drawing && i < drawing->items->len; i++) {
        const Item *item = page_item(drawing, i);
        const Path path = page_path(drawing, item);
        for (const Step *step = path.steps; step < path.steps + path.count; step++)
            if (step->kind != STEP_CLOSE)
                reach = fmax(reach, point_distance((Point){step->x, step->y}, middle) +
                                        item->pen.width / 2);
    }
    return fmin(reach, point_length(middle));
}

static Box box_within(Disc disc, const Picture *picture)
{
    const double scale = fmin(FILLS * disc.radius, WIDEST / 2) / reach_of(picture);
    return box_around(disc.centre, scale * picture->size.x, scale * picture->size.y);
}

bool collectibles_place(Collectibles *things, const Geometry *geometry, const Fit *fit,
                        const Look *look, Error *error)
{
    const Maze *maze = geometry->maze;
    Route route;
    things->count = 0;
    if (!look->art.collect || maze->labels)
        return true;
    if (!route_find(maze, maze->start, maze->goal, &route, error))
        return false;

    /* Each has a stretch of the route, less a third at its start to keep them apart. */
    const unsigned count = route.length > 2 ? count_for(route.length) : 0;
    for (uint64_t i = 0, inner = route.length - 2; i < count; i++) {
        const Disc spot = choose_spot(geometry, fit, &route, 1 + inner * (3 * i + 1) / (3 * count),
                                      1 + inner * (i + 1) / count);
        if (spot.radius > 0)
            things->boxes[things->count++] = box_within(spot, look->art.collect);
    }
    route_clear(&route);
    return true;
}

void collectibles_paint(Page *page, const Collectibles *things, const Look *look)
{
    for (unsigned i = 0; i < things->count; i++)
        page_picture(page, look->art.collect, things->boxes[i], look_placing(look));
}
