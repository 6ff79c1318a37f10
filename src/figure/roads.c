/* A road's edges are found as a hand on the left wall would find them: in by one gate of a cell,
 * and out by the next gate clockwise, always half a road to the left of the lane. */
#include "figure/roads.h"

#include <stdlib.h>

#include "base/stop.h"
#include "figure/chains.h"
#include "figure/lanes.h"
#include "figure/offset.h"
#include "figure/tubes.h"

/* How far toward white. */
static const double LAND_PALENESS = 0.9, COAST_PALENESS = 0.55, SHADOW_PALENESS = 0.7;

static const double RAIL = 2;         /* a bridge's, in edge lines */
static const double LEAST_RUN = 0.03; /* in cells */

typedef enum {
    TRACE_EDGES,   /* open at the doors */
    TRACE_SURFACE, /* closed there, and clockwise */
    TRACE_CUTTING, /* the same but anticlockwise, and only within the rim */
} Tracing;

typedef struct {
    const Geometry *geometry;
    Nib nib;
    Pen pen;
    Tracing tracing;
    int side;           /* of the lane that the edge is on: 1 for right, -1 for left */
    GArray *lane;       /* of Knot: what the edge has yet to follow */
    double half, verge; /* half a road's width, and the least from its edge to a wall's place */
    bool *passed;       /* per side, by geometry_side(): the edge that enters by it is drawn */
} Roads;

static Roads roads_of(Page *page, const Geometry *geometry, const Fit *fit)
{
    return (Roads){geometry,
                   {page, fit, .owes_line = false},
                   .half = (fit->road + fit->wall) / 2 / fit->scale,
                   .verge = 0.8 * fit->wall / fit->scale};
}

static Knot edge_at(const Roads *roads, Knot lane)
{
    return knot_aside(lane, roads->side * roads->half);
}

/* Brings the edge up to the last knot of its lane. */
static void catch_up(Roads *roads)
{
    GArray *lane = roads->lane;
    if (lane->len > 0)
        offset_follow(&roads->nib, &g_array_index(lane, Knot, 0), lane->len,
                      roads->side * roads->half);
    g_array_set_size(lane, 0);
}

/* Only faired roads are large enough to be worth an exact edge. */
static void go_by(Roads *roads, Knot knot)
{
    if (roads->geometry->halfways)
        g_array_append_val(roads->lane, knot);
    else
        nib_to(&roads->nib, edge_at(roads, knot));
}

/* Round a centre, from a ray through an angle, in the direction that edges go round a road. */
static void go_round(Roads *roads, Disc disc, Point ray, double angle)
{
    const double sense = -roads->side;
    const int arcs = (int)fmax(1, ceil(angle / (M_PI / 2) - 1e-6));
    for (int i = 0; i <= arcs; i++) {
        const Point spoke = point_rotate(ray, sense * angle * i / arcs);
        nib_to(&roads->nib, (Knot){point_along(disc.centre, spoke, disc.radius),
                                   point_scale(point_right(spoke), sense)});
    }
}

/* In a cell too small for it, the road narrows to its end. */
static void round_dead_end(Roads *roads, uint32_t cell, Waypoint in)
{
    const Waypoint stop = lanes_stop(roads->geometry, cell, in);
    const double radius = fmin(roads->half, stop.clearance - roads->verge);
    if (radius == roads->half)
        go_by(roads, stop.knot);
    catch_up(roads);
    go_round(roads, (Disc){stop.knot.at, radius},
             point_scale(point_right(stop.knot.way), roads->side), M_PI);
    if (radius == roads->half)
        go_by(roads, knot_reverse(stop.knot));
}

static void round_plaza(Roads *roads, uint32_t cell, Waypoint in, Waypoint out)
{
    const double sense = -roads->side, mouth = M_PI / 3;
    const Disc room = clearance_room(roads->geometry, cell);
    const double neck = 0.22 * room.radius;
    go_by(roads, knot_ahead(in.knot, neck));
    catch_up(roads);
    const Point from = point_unit(point_subtract(in.knot.at, room.centre));
    const double turn = sense * point_turn(from, point_subtract(out.knot.at, room.centre));
    go_round(roads, (Disc){room.centre, FIT_PLAZA_SHARE * room.radius},
             point_rotate(from, sense * mouth / 2),
             fmax(turn + (turn < mouth / 2 ? 2 * M_PI : 0) - mouth, 0));
    go_by(roads, knot_ahead(out.knot, -neck));
}

/* The middle of the lane that crosses a bridge's cell from one of its sides. */
static Knot crossing(const Roads *roads, uint32_t cell, uint32_t wall)
{
    const uint32_t opposite = grid_side_after(roads->geometry->grid, cell, wall, 2);
    return knots_between(lanes_gate(roads->geometry, cell, wall).knot,
                         knot_reverse(lanes_gate(roads->geometry, cell, opposite).knot), 0.5);
}

/* Whether a lane can run from one knot to the other with no swerve. */
static bool leads_to(Knot from, Knot to)
{
    const Point step = point_subtract(to.at, from.at);
    return point_dot(step, from.way) > LEAST_RUN + 4 * fabs(point_cross(step, from.way));
}

/* Where two roads cross, their edges meet in a corner. Each lane is followed right up to it, so
 * that a tight bend just before is cut off cleanly. */
static void turn_corner(Roads *roads, uint32_t cell, uint32_t in, uint32_t out)
{
    const Knot a = edge_at(roads, crossing(roads, cell, in));
    const Knot b = edge_at(roads, knot_reverse(crossing(roads, cell, out)));
    const Knot before = {knots_meeting(a, b), a.way}, after = {before.at, b.way};
    const Knot arriving = knot_aside(before, -roads->side * roads->half);
    const Knot leaving = knot_aside(after, -roads->side * roads->half);
    if (leads_to(lanes_gate(roads->geometry, cell, in).knot, arriving))
        go_by(roads, arriving);
    catch_up(roads);
    nib_to(&roads->nib, before);
    nib_to(&roads->nib, after);
    if (leads_to(leaving, knot_reverse(lanes_gate(roads->geometry, cell, out).knot)))
        go_by(roads, leaving);
}

/* Out along the porch and across its open end. */
static void turn_outside(Roads *roads, Knot door)
{
    const Fit *fit = roads->nib.fit;
    const Knot end =
        knot_ahead(door, roads->tracing == TRACE_CUTTING ? 0 : fit->porch / fit->scale);
    go_by(roads, end);
    catch_up(roads);
    nib_lift(&roads->nib);
    roads->nib.last = edge_at(roads, knot_reverse(end));
    (roads->tracing == TRACE_EDGES ? page_move : page_line)(roads->nib.page,
                                                            fit_point(fit, roads->nib.last.at));
    go_by(roads, knot_reverse(end));
    go_by(roads, knot_reverse(door));
}

/* Returns the wall by which the edge leaves the cell. */
static uint32_t cross_cell(Roads *roads, uint32_t cell, uint32_t wall)
{
    const Geometry *geometry = roads->geometry;
    const uint32_t next = lanes_next_way(geometry, cell, wall, -roads->side);
    const Waypoint in = lanes_gate(geometry, cell, wall);
    const Waypoint out = waypoint_reverse(lanes_gate(geometry, cell, next));
    Waypoint halfway;
    if (maze_is_bridge(geometry->maze, cell))
        turn_corner(roads, cell, wall, next);
    else if (lanes_has_plaza(geometry, cell))
        round_plaza(roads, cell, in, out);
    else if (next == wall)
        round_dead_end(roads, cell, in);
    else if (lanes_between(geometry, cell, wall, next, &halfway))
        go_by(roads, halfway.knot);
    go_by(roads, out.knot);
    if (grid_is_border(geometry->grid, next))
        turn_outside(roads, out.knot);
    return next;
}

static void follow_edge(Roads *roads, uint32_t cell, uint32_t wall)
{
    const Geometry *geometry = roads->geometry;
    const Knot start = lanes_gate(geometry, cell, wall).knot;
    nib_move(&roads->nib, edge_at(roads, start));
    go_by(roads, start);
    for (size_t step = 0;
         !roads->passed[geometry_side(geometry, cell, wall)] && !stop_wanted_at(step); step++) {
        roads->passed[geometry_side(geometry, cell, wall)] = true;
        wall = cross_cell(roads, cell, wall);
        if (!grid_is_border(geometry->grid, wall))
            cell = grid_across(geometry->grid, wall, cell);
        if (roads->tracing == TRACE_EDGES)
            nib_relieve(&roads->nib, roads->pen);
    }
    catch_up(roads);
    nib_lift(&roads->nib);
}

/* Whether an edge that enters a cell by this wall goes straight round the post beside it. */
static bool hugs_post(const Geometry *geometry, uint32_t cell, uint32_t wall, int turn)
{
    const Grid *grid = geometry->grid;
    return cell != GRID_NONE &&
           lanes_next_way(geometry, cell, wall, turn) ==
               grid_side_after(grid, cell, wall, turn > 0 ? 1 : grid_side_count(grid, cell) - 1);
}

/* An edge's ends are fixed, so inside a tight bend they would stick out as a spike. */
static bool suits_start(const Roads *roads, uint32_t cell, uint32_t wall)
{
    const Geometry *geometry = roads->geometry;
    return !hugs_post(geometry, cell, wall, -roads->side) &&
           !hugs_post(geometry, grid_across(geometry->grid, wall, cell), wall, roads->side);
}

static void follow_edges(Roads *roads, bool is_choosy)
{
    const Grid *grid = roads->geometry->grid;
    for (End side = 0; side < 2 * grid->wall_count && !stop_has_come(); side++) {
        const uint32_t wall = side / 2, cell = grid->walls[wall].cells[side % 2];
        if (cell != GRID_NONE && !roads->passed[side] && lanes_cross(roads->geometry, wall) &&
            (!is_choosy || suits_start(roads, cell, wall)))
            follow_edge(roads, cell, wall);
    }
}

static void trace(Roads roads, Tracing tracing)
{
    const Geometry *geometry = roads.geometry;
    const Grid *grid = geometry->grid;
    roads.tracing = tracing;
    roads.side = tracing == TRACE_CUTTING ? 1 : -1;
    roads.lane = g_array_new(FALSE, FALSE, sizeof(Knot));
    roads.passed = calloc(grid->wall_count, 2 * sizeof *roads.passed);
    const bool allocated = roads.passed;
    if (allocated) {
        follow_edges(&roads, true);
        follow_edges(&roads, false);
    }
    roads.nib.page->out_of_memory |= !allocated;
    free(roads.passed);
    g_array_unref(roads.lane);
}

/* A line along the side of a bridge that faces a tunnel's mouth, `out` from the road's edge. It
 * spans the road below, and `wing` more at each end, where it curls away. */
static void add_bridge_side(Roads *roads, size_t mouth, double out, double wing)
{
    const Maze *maze = roads->geometry->maze;
    const Tunnel *tunnel = &maze->tunnels[mouth / 2];
    const uint32_t cell = tunnel->under;
    const uint32_t wall = grid_wall_between(maze->grid, cell, tunnel->ends[mouth % 2]);
    const Knot below = crossing(roads, cell, wall);
    const Knot side = knot_aside(crossing(roads, cell, grid_side_after(maze->grid, cell, wall, 3)),
                                 -roads->half - out);
    const Knot from = {knots_meeting(side, knot_aside(below, roads->half)), side.way};
    const Knot to = {knots_meeting(side, knot_aside(below, -roads->half)), side.way};
    nib_move(&roads->nib, wing > 0
                              ? knot_arc_to(from, knot_aside(knot_ahead(from, -wing), -wing / 2).at)
                              : from);
    nib_to(&roads->nib, from);
    nib_to(&roads->nib, to);
    if (wing > 0)
        nib_to(&roads->nib, knot_arc_to(to, knot_aside(knot_ahead(to, wing), -wing / 2).at));
    nib_lift(&roads->nib);
}

static void stroke_bridge_sides(Roads roads, double wing, Pen pen)
{
    Page *page = roads.nib.page;
    const Fit *fit = roads.nib.fit;
    for (size_t mouth = 0; mouth < 2 * (size_t)roads.geometry->maze->tunnel_count; mouth++) {
        add_bridge_side(&roads, mouth, (pen.width - fit->wall) / 2 / fit->scale, wing);
        if (page_path_is_long(page))
            page_stroke(page, pen);
    }
    page_stroke(page, pen);
}

/* Roads alone would hardly show a silhouette, so the land between them is tinted and edged. */
static void paint_land(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    chains_add_edge(page, geometry, fit);
    trace(roads_of(page, geometry, fit), TRACE_CUTTING);
    const double paleness = look->art.ink == PICTURE_IN_OUTLINE ? 1 : LAND_PALENESS;
    page_fill(page, color_mix(look->wall_color, COLOR_WHITE, paleness));
    const Color coast = color_mix(look->wall_color, COLOR_WHITE, COAST_PALENESS);
    chains_stroke(page, geometry, CHAINS_BORDER, fit, look_pen(look, coast, 0.7 * fit->wall));
}

void roads_paint_ground(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    if (geometry->grid->spec.mask)
        paint_land(page, geometry, fit, look);
    if (look->has_floor && !geometry->is_angular) {
        trace(roads_of(page, geometry, fit), TRACE_SURFACE);
        page_fill(page, look->floor_color);
    }
}

void roads_paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    if (geometry->is_angular) {
        tubes_paint(page, geometry, fit, look);
        return;
    }
    Roads roads = roads_of(page, geometry, fit);
    roads.pen = (Pen){look->wall_color, .width = fit->wall};
    Pen shadow = look_pen(look, look_tint(look, look->wall_color, SHADOW_PALENESS),
                          RAIL * fit->wall + 0.12 * fit->road);
    shadow.butt = true;
    if (look->has_floor || !look->has_any_ground)
        stroke_bridge_sides(roads, 0, shadow);
    trace(roads, TRACE_EDGES);
    page_stroke(page, roads.pen);
    stroke_bridge_sides(roads, 0.09, (Pen){look->wall_color, .width = RAIL * fit->wall});
}
