/* The trail runs down the middle of the corridors in legs, each a line or an arc round the pole,
 * and rounds the corner between one leg and the next. All of it is worked out in grid units. */
#include "figure/trail.h"

static const double NEGLIGIBLE = 1e-3;

typedef struct {
    Point from, to;
    double sweep; /* 0 for a line */
} Leg;

typedef struct {
    Page *page;
    const Maze *maze;
    const Fit *fit;
    Pen pen;
    Point at;
    Leg legs[2]; /* the one being drawn, and the one after it, which may still grow */
    unsigned leg_count;
    double drawn; /* of the first leg's length, by the corner before it */
} Trail;

static Point from_pole(const Trail *trail, Point point)
{
    return point_subtract(point, trail->maze->grid->pole);
}

static double leg_length(const Trail *trail, Leg leg)
{
    return leg.sweep ? fabs(leg.sweep) * point_length(from_pole(trail, leg.from))
                     : point_distance(leg.from, leg.to);
}

/* The place on the page that lies `distance` along a leg. */
static Point leg_place(const Trail *trail, Leg leg, double distance)
{
    const double share = distance / leg_length(trail, leg);
    const Point turned = point_rotate(from_pole(trail, leg.from), leg.sweep * share);
    return fit_point(trail->fit, leg.sweep ? point_add(trail->maze->grid->pole, turned)
                                           : point_between(leg.from, leg.to, share));
}

/* Draws the first leg, but for the last `left` of it. */
static void draw_leg(const Trail *trail, double left)
{
    const Leg leg = trail->legs[0];
    const double length = leg_length(trail, leg), part = length - left - trail->drawn;
    if (part < NEGLIGIBLE)
        return;
    if (leg.sweep)
        page_arc(trail->page, fit_point(trail->fit, trail->maze->grid->pole),
                 leg.sweep * part / length);
    else
        page_line(trail->page, leg_place(trail, leg, length - left));
}

static void draw_leg_and_corner(Trail *trail)
{
    const Leg in = trail->legs[0], out = trail->legs[1];
    const double radius = trail->maze->grid->spec.tiling->corridor / 2;
    const double before = fmin(radius, leg_length(trail, in) / 2);
    const double after = fmin(radius, leg_length(trail, out) / 2);
    const double corner = leg_length(trail, in), pull = 0.42; /* all but a circle's arc */
    const Point end = leg_place(trail, out, after);

    draw_leg(trail, before);
    page_curve(trail->page, leg_place(trail, in, corner - before * pull),
               leg_place(trail, out, after * pull), end);
    if (page_path_is_long(trail->page)) {
        page_stroke(trail->page, trail->pen);
        page_move(trail->page, end);
    }
    trail->legs[0] = out;
    trail->leg_count = 1;
    trail->drawn = after;
}

static bool continues(Leg a, Leg b)
{
    if (a.sweep || b.sweep)
        return a.sweep * b.sweep > 0;
    const Point along_a = point_subtract(a.to, a.from), along_b = point_subtract(b.to, b.from);
    return fabs(point_cross(along_a, along_b)) < 0.01 * point_dot(along_a, along_b);
}

static void add_leg(Trail *trail, Point to, double sweep)
{
    const Leg leg = {trail->at, to, sweep};
    if (point_distance(leg.from, leg.to) < NEGLIGIBLE)
        return;
    trail->at = to;

    Leg *last = &trail->legs[trail->leg_count == 2];
    if (trail->leg_count > 0 && continues(*last, leg)) {
        last->to = to;
        last->sweep += sweep;
        return;
    }
    if (trail->leg_count == 2)
        draw_leg_and_corner(trail);
    trail->legs[trail->leg_count++] = leg;
}

static void put_pen_down(Trail *trail, Point at)
{
    trail->at = at;
    trail->leg_count = 0;
    trail->drawn = 0;
    page_move(trail->page, fit_point(trail->fit, at));
    page_line(trail->page, fit_point(trail->fit, at)); /* a trail of one cell is a dot */
}

static void lift_pen(Trail *trail)
{
    if (trail->leg_count == 2)
        draw_leg_and_corner(trail);
    if (trail->leg_count == 1)
        draw_leg(trail, 0);
}

/* Moves along the middle of a cell: in a circle, that is round its ring. */
static void go_within(Trail *trail, Point to)
{
    const Point from = from_pole(trail, trail->at);
    const bool on_ring = trail->maze->grid->arcs && point_length(from) > NEGLIGIBLE;
    add_leg(trail, to, on_ring ? point_turn(from, from_pole(trail, to)) : 0);
}

/* Where the middle of a cell's corridor is nearest to one of its walls. */
static Point facing(const Trail *trail, uint32_t cell, uint32_t wall)
{
    const Grid *grid = trail->maze->grid;
    const Point centre = grid_centre(grid, cell);
    if (!grid->arcs && grid_side_count(grid, cell) == 3)
        return point_between(centre, grid_wall_middle(grid, wall), 0.3);
    if (!grid->arcs)
        return centre;

    /* A ring's cell can be long, so stop near a wall across it rather than at the centre. */
    const Point middle = from_pole(trail, grid_wall_middle(grid, wall));
    const double to_centre = point_turn(middle, from_pole(trail, centre));
    const double step = grid_is_arc(grid, wall) ? 0 : copysign(0.3, to_centre);
    const Point outward = point_unit(point_rotate(middle, step / point_length(middle)));
    return point_along(grid->pole, outward, point_length(from_pole(trail, centre)));
}

/* So far inside the door that the line's round end is flush with the rim. */
static Point doorway(const Trail *trail, uint32_t cell, uint32_t door)
{
    const Point middle = grid_wall_middle(trail->maze->grid, door);
    const Point inward = point_unit(point_subtract(facing(trail, cell, door), middle));
    const double depth = (trail->pen.width - trail->fit->wall) / 2 - trail->fit->inset;
    return point_along(middle, inward, depth / trail->fit->scale);
}

static void cross_wall(Trail *trail, uint32_t from, uint32_t wall, uint32_t to)
{
    const Grid *grid = trail->maze->grid;
    /* Along a row of triangles the centres zigzag, but the openings are in line. */
    if (grid->arcs ? !grid_is_arc(grid, wall) : grid_side_count(grid, from) == 3) {
        go_within(trail, grid_wall_middle(grid, wall));
        return;
    }
    go_within(trail, facing(trail, from, wall));
    add_leg(trail, facing(trail, to, wall), 0);
}

/* The line stops short of the corridor above, and starts again beyond it. */
static void cross_tunnel(Trail *trail, uint32_t from, uint32_t to)
{
    const Point near = grid_centre(trail->maze->grid, from),
                far = grid_centre(trail->maze->grid, to);
    const Fit *fit = trail->fit;
    const double reach = 0.45 + (fit->inset - (fit->wall + trail->pen.width) / 2) / fit->scale;
    add_leg(trail, point_between(near, far, reach / 2), 0);
    lift_pen(trail);
    put_pen_down(trail, point_between(far, near, reach / 2));
    add_leg(trail, far, 0);
}

static uint32_t door_of(const Maze *maze, uint32_t cell)
{
    if (cell == maze->start)
        return maze->start_door;
    return cell == maze->goal ? maze->goal_door : GRID_NONE;
}

void trail_draw(Page *page, const Maze *maze, const Route *route, const Fit *fit, Pen pen)
{
    Trail trail = {.page = page, .maze = maze, .fit = fit, .pen = pen};
    const uint32_t first = route->cells[0], last = route->cells[route->length - 1];
    const uint32_t way_in = door_of(maze, first), way_out = door_of(maze, last);

    if (way_in != GRID_NONE) {
        put_pen_down(&trail, doorway(&trail, first, way_in));
        add_leg(&trail, facing(&trail, first, way_in), 0);
    } else {
        put_pen_down(&trail, grid_centre(maze->grid, first));
    }
    for (uint32_t i = 1; i < route->length; i++) {
        const uint32_t from = route->cells[i - 1], to = route->cells[i];
        const uint32_t wall = grid_wall_between(maze->grid, from, to);
        if (wall == GRID_NONE)
            cross_tunnel(&trail, from, to);
        else
            cross_wall(&trail, from, wall, to);
    }
    if (way_out != GRID_NONE && route->length > 1) {
        go_within(&trail, facing(&trail, last, way_out));
        add_leg(&trail, doorway(&trail, last, way_out), 0);
    } else {
        go_within(&trail, grid_centre(maze->grid, last));
    }
    lift_pen(&trail);
    page_stroke(page, pen);
}
