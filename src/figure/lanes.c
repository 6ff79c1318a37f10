#include "figure/lanes.h"

enum { STEPS = 16 }; /* of a search along a line */

static Point wall_middle(const Geometry *geometry, uint32_t wall)
{
    const Curve curve = geometry_curve(geometry, 2 * wall);
    return point_between(curve_knot(&curve, 0).at, curve_end(&curve).at, 0.5);
}

uint32_t lanes_next_way(const Geometry *geometry, uint32_t cell, uint32_t wall, int turn)
{
    const uint32_t turns = turn > 0 ? 1 : grid_side_count(geometry->grid, cell) - 1;
    do
        wall = grid_side_after(geometry->grid, cell, wall, turns);
    while (!geometry_is_way(geometry, wall));
    return wall;
}

/* The one way on from a cell that is entered through `wall`, or GRID_NONE. */
static uint32_t way_on(const Geometry *geometry, uint32_t cell, uint32_t wall)
{
    if (cell == GRID_NONE)
        return GRID_NONE;
    const uint32_t next = lanes_next_way(geometry, cell, wall, 1);
    return next != wall && lanes_next_way(geometry, cell, next, 1) == wall ? next : GRID_NONE;
}

/* A lane that turns one way and then the other crosses the wall between at a slant, so that a
 * staircase flows and a row of triangles is straight. Plain squares keep their right angles. */
static Point slant(const Geometry *geometry, uint32_t cell, uint32_t wall, Knot gate)
{
    const Tiling *tiling = geometry->grid->spec.tiling;
    if (tiling == &tiling_square && !geometry->knots)
        return gate.way;
    const uint32_t on = way_on(geometry, cell, wall);
    const uint32_t back = way_on(geometry, grid_across(geometry->grid, wall, cell), wall);
    if (on == GRID_NONE || back == GRID_NONE)
        return gate.way;
    const Point in = point_unit(point_subtract(gate.at, wall_middle(geometry, back)));
    const Point out = point_unit(point_subtract(wall_middle(geometry, on), gate.at));
    if (point_cross(gate.way, in) * point_cross(gate.way, out) <= 0)
        return gate.way;
    const Point gentler = point_dot(gate.way, in) > point_dot(gate.way, out) ? in : out;
    return point_unit(point_between(gate.way, gentler, tiling == &tiling_triangle ? 1 : 0.5));
}

/* The point of the wall that is farthest from the banks on both sides of it. */
static Waypoint roomiest(const Geometry *geometry, uint32_t wall, const Curve *curve)
{
    static const double shares[] = {0.5, 0.44, 0.56, 0.38, 0.62, 0.3, 0.7, 0.22, 0.78};
    const uint32_t *cells = geometry->grid->walls[wall].cells;
    Enclosure near, far;
    enclosure_of(&near, geometry, cells[0]);
    enclosure_of(&far, geometry, cells[cells[1] != GRID_NONE]);

    const double length = curve_length(curve);
    Waypoint best = {.clearance = -1};
    for (size_t i = 0; i < sizeof shares / sizeof *shares; i++) {
        const Knot knot = curve_at(curve, shares[i] * length, NULL);
        const double clearance =
            fmin(enclosure_clearance(&near, knot.at), enclosure_clearance(&far, knot.at));
        if (clearance > best.clearance + 0.01)
            best = (Waypoint){knot, clearance};
    }
    return best;
}

Waypoint lanes_gate(const Geometry *geometry, uint32_t cell, uint32_t wall)
{
    const End side = geometry_side(geometry, cell, wall);
    if (geometry->gates)
        return side % 2 ? waypoint_reverse(geometry->gates[wall]) : geometry->gates[wall];
    const Curve curve = geometry_curve(geometry, side);
    Waypoint gate = geometry->has_true_rim ? roomiest(geometry, wall, &curve)
                                           : (Waypoint){curve_middle(&curve), INFINITY};
    const Point chord = point_subtract(curve_end(&curve).at, curve_knot(&curve, 0).at);
    gate.knot.way = point_right(point_unit(chord));
    if (geometry->knots && !grid_is_border(geometry->grid, wall) &&
        !grid_is_arc(geometry->grid, wall)) {
        const Point back = geometry_centre(geometry, grid_across(geometry->grid, wall, cell));
        const Point onward = point_unit(point_subtract(geometry_centre(geometry, cell), back));
        gate.knot.way =
            geometry->has_true_rim ? point_unit(point_add(onward, gate.knot.way)) : onward;
    }
    gate.knot.way = slant(geometry, cell, wall, gate.knot);
    return gate;
}

bool lanes_halfway(const Geometry *geometry, uint32_t cell, Waypoint in, Waypoint out,
                   Waypoint *halfway)
{
    *halfway = (Waypoint){knots_between(in.knot, out.knot, 0.5), INFINITY};
    if (!geometry->has_true_rim)
        return false;
    Enclosure enclosure;
    enclosure_of(&enclosure, geometry, cell);
    const Point natural = halfway->knot.at;
    const double wanted =
        0.95 * fmin(fmin(in.clearance, out.clearance), geometry->grid->spec.tiling->corridor / 2);
    halfway->clearance = enclosure_clearance(&enclosure, natural);
    if (halfway->clearance >= wanted)
        return false;

    /* Comes from the middle of the cell, as far toward that curve as there is room. */
    const Point centre = clearance_room(geometry, cell).centre;
    double best = 0;
    for (int step = 0; step < STEPS; step++) {
        const Point tried = point_between(centre, natural, (double)step / STEPS);
        const double clearance = enclosure_clearance(&enclosure, tried);
        if (clearance < fmin(best, wanted))
            break;
        *halfway = (Waypoint){{tried, halfway->knot.way}, best = clearance};
    }
    return true;
}

bool lanes_between(const Geometry *geometry, uint32_t cell, uint32_t in, uint32_t out,
                   Waypoint *halfway)
{
    const uint32_t walls[] = {in, out};
    for (int i = 0; geometry->halfways && i < 2; i++) {
        const Waypoint laid = geometry->halfways[geometry_side(geometry, cell, walls[i])];
        if (laid.clearance > 0 && lanes_next_way(geometry, cell, walls[i], 1) == walls[1 - i]) {
            *halfway = i == 0 ? laid : waypoint_reverse(laid);
            return true;
        }
    }
    return geometry->has_true_rim &&
           lanes_halfway(geometry, cell, lanes_gate(geometry, cell, in),
                         waypoint_reverse(lanes_gate(geometry, cell, out)), halfway);
}

Waypoint lanes_stop(const Geometry *geometry, uint32_t cell, Waypoint in)
{
    const Disc room = clearance_room(geometry, cell);
    Waypoint stop = {knot_arc_to(in.knot, room.centre), room.radius};
    if (!geometry->knots)
        return stop;

    Enclosure enclosure;
    enclosure_of(&enclosure, geometry, cell);
    const double wanted = fmin(0.42 * geometry->grid->spec.tiling->corridor, 0.95 * in.clearance);
    stop.clearance = enclosure_clearance(&enclosure, room.centre);

    /* It stops short in a shallow cell, and in a deep one would rather run straight than hook. */
    const bool is_shallow = stop.clearance < wanted;
    const Point aim =
        knot_ahead(in.knot, is_shallow ? 0.02 : point_distance(in.knot.at, room.centre)).at;
    for (int step = 1; step <= STEPS && !(is_shallow && stop.clearance >= wanted); step++) {
        const Point tried = point_between(room.centre, aim, (double)step / STEPS);
        const double clearance = enclosure_clearance(&enclosure, tried);
        if (!is_shallow && clearance < wanted)
            break;
        stop = (Waypoint){is_shallow ? (Knot){tried, in.knot.way} : knot_arc_to(in.knot, tried),
                          clearance};
    }
    return stop;
}

bool lanes_has_plaza(const Geometry *geometry, uint32_t cell)
{
    const Grid *grid = geometry->grid;
    return cell == geometry->maze->goal && cell == 0 && grid->spec.tiling->is_round &&
           !grid->spec.mask;
}

Point lanes_middle(const Geometry *geometry, uint32_t cell)
{
    Point sum = {0, 0};
    int count = 0;
    for (uint32_t i = 0; i < grid_side_count(geometry->grid, cell); i++) {
        const uint32_t wall = grid_sides(geometry->grid, cell)[i];
        if (!geometry_is_way(geometry, wall) || lanes_has_plaza(geometry, cell))
            continue;
        const uint32_t next = lanes_next_way(geometry, cell, wall, 1);
        const Waypoint in = lanes_gate(geometry, cell, wall);
        Waypoint middle;
        if (next == wall)
            middle = lanes_stop(geometry, cell, in);
        else if (!lanes_between(geometry, cell, wall, next, &middle))
            lanes_halfway(geometry, cell, in, waypoint_reverse(lanes_gate(geometry, cell, next)),
                          &middle);
        sum = point_add(sum, middle.knot.at);
        count++;
    }
    return count ? point_scale(sum, 1.0 / count) : geometry_centre(geometry, cell);
}
