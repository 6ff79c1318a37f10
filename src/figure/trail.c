#include "figure/trail.h"

#include "figure/lanes.h"
#include "figure/nib.h"

static const double UNDER_BRIDGE = 0.55; /* of the line's width */

typedef struct {
    const Geometry *geometry;
    Nib nib;
    Pen pen;
    uint32_t cell;
    uint32_t wall; /* by which the cell was entered, or GRID_NONE */
} Trail;

/* The wall by which a route leaves one cell for the next, perhaps to pass under a bridge. */
static uint32_t wall_toward(const Grid *grid, uint32_t from, uint32_t to)
{
    const uint32_t wall = grid_wall_between(grid, from, to);
    for (uint32_t i = 0; wall == GRID_NONE && i < grid_side_count(grid, from); i++) {
        const uint32_t side = grid_sides(grid, from)[i], between = grid_across(grid, side, from);
        if (between != GRID_NONE && grid_wall_between(grid, between, to) != GRID_NONE)
            return side;
    }
    return wall;
}

/* Straight roads turn in the middle of a cell. */
static void turn_in_middle(Trail *trail, Point way)
{
    const Point middle = geometry_centre(trail->geometry, trail->cell);
    nib_to(&trail->nib, (Knot){middle, trail->nib.last.way});
    nib_to(&trail->nib, (Knot){middle, way});
}

/* Up to a wall of the cell, and `beyond` it. */
static void leave_by(Trail *trail, uint32_t wall, double beyond)
{
    const Geometry *geometry = trail->geometry;
    const Waypoint back = lanes_gate(geometry, trail->cell, wall);
    Waypoint halfway;
    if (trail->wall == GRID_NONE)
        nib_move(&trail->nib, knot_reverse(lanes_stop(geometry, trail->cell, back).knot));
    else if (geometry->is_angular && trail->nib.fit->road > 0)
        turn_in_middle(trail, knot_reverse(back.knot).way);
    else if (lanes_between(geometry, trail->cell, trail->wall, wall, &halfway))
        nib_to(&trail->nib, halfway.knot);
    if (beyond > 0)
        nib_to(&trail->nib, knot_reverse(back.knot));
    nib_to(&trail->nib, knot_ahead(knot_reverse(back.knot), beyond));
    nib_relieve(&trail->nib, trail->pen);
    trail->cell = grid_across(geometry->grid, wall, trail->cell);
    trail->wall = wall;
}

static void pass_under(Trail *trail, uint32_t to, Pen thin)
{
    trail->wall = grid_wall_between(trail->geometry->grid, trail->cell, to);
    trail->cell = to;
    const Knot mouth = lanes_gate(trail->geometry, to, trail->wall).knot;
    nib_lift(&trail->nib);
    page_stroke(trail->nib.page, trail->pen);
    if (thin.dash.off == 0) {
        nib_move(&trail->nib, trail->nib.last);
        nib_to(&trail->nib, mouth);
        nib_lift(&trail->nib);
        page_stroke(trail->nib.page, thin);
    }
    nib_move(&trail->nib, mouth);
}

static uint32_t door_of(const Geometry *geometry, uint32_t cell)
{
    if (cell == geometry->maze->start)
        return geometry->doors[0];
    return cell == geometry->maze->goal ? geometry->doors[1] : GRID_NONE;
}

/* Stops short of a goal's marker, which it would hide. */
static void stop_within(Trail *trail, const Fit *fit)
{
    const Geometry *geometry = trail->geometry;
    if (trail->wall == GRID_NONE) {
        const Knot dot = {clearance_room(geometry, trail->cell).centre, {1, 0}};
        nib_move(&trail->nib, dot);
        trail->nib.owes_line = true;
    } else if (trail->cell != geometry->maze->goal || fit->marker == 0) {
        const Waypoint gate = lanes_gate(geometry, trail->cell, trail->wall);
        nib_to(&trail->nib, geometry->gates
                                ? knot_arc_to(gate.knot, lanes_middle(geometry, trail->cell))
                                : lanes_stop(geometry, trail->cell, gate).knot);
    }
}

void trail_paint(Page *page, const Geometry *geometry, const Route *route, const Fit *fit, Pen pen)
{
    Trail trail = {geometry, {page, fit, .owes_line = false}, pen, .cell = route->cells[0]};
    Pen thin = pen;
    thin.width = fmax(UNDER_BRIDGE * pen.width, fmin(fit->wall, pen.width));

    /* The line's round end is flush with the outside of the door. */
    const double beyond = (fit->porch + fit->inset + (fit->wall - pen.width) / 2) / fit->scale;
    trail.wall = door_of(geometry, trail.cell);
    if (trail.wall != GRID_NONE) {
        const Knot door = lanes_gate(geometry, trail.cell, trail.wall).knot;
        nib_move(&trail.nib, knot_ahead(door, -beyond));
        if (beyond > 0)
            nib_to(&trail.nib, door);
    }
    for (uint32_t i = 1; i < route->length; i++) {
        leave_by(&trail, wall_toward(geometry->grid, trail.cell, route->cells[i]), 0);
        if (trail.cell != route->cells[i])
            pass_under(&trail, route->cells[i], thin);
    }
    const uint32_t way_out = route->length > 1 ? door_of(geometry, trail.cell) : GRID_NONE;
    if (way_out == GRID_NONE)
        stop_within(&trail, fit);
    else
        leave_by(&trail, way_out, beyond);
    nib_lift(&trail.nib);
    page_stroke(page, pen);
}

void trail_draw(Page *page, const Maze *maze, const Route *route, const Fit *fit, Pen pen)
{
    const Geometry geometry = geometry_plain(maze);
    trail_paint(page, &geometry, route, fit, pen);
}
