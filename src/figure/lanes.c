#include "figure/lanes.h"

enum { STEPS = 16 }; /* of a search along a line */

static const double STEEPEST_SLANT = 0.85; /* as a cosine */

static Point wall_middle(const Geometry *geometry, uint32_t wall)
{
    const Curve curve = geometry_curve(geometry, 2 * wall);
    return point_between(curve_knot(&curve, 0).at, curve_end(&curve).at, 0.5);
}

bool lanes_cross(const Geometry *geometry, uint32_t wall)
{
    const Maze *maze = geometry->maze;
    const uint32_t *cells = geometry->grid->walls[wall].cells;
    if (!geometry_is_way(geometry, wall))
        return false;
    const bool closes_ear = geometry->has_true_rim && !geometry->grid->bends &&
                            cells[1] != GRID_NONE && geometry_curve(geometry, 2 * wall).count > 2;
    return !closes_ear || cells[0] == maze->start || cells[1] == maze->start ||
           cells[0] == maze->goal || cells[1] == maze->goal;
}

uint32_t lanes_next_way(const Geometry *geometry, uint32_t cell, uint32_t wall, int turn)
{
    const uint32_t turns = turn > 0 ? 1 : grid_side_count(geometry->grid, cell) - 1;
    uint32_t next = wall;
    do
        next = grid_side_after(geometry->grid, cell, next, turns);
    while (next != wall && !lanes_cross(geometry, next));
    return next;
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

    /* Among uneven cells, a steep slant could aim the lane at a wall. */
    const Point square = point_right(point_unit(chord));
    if (geometry->has_true_rim && point_dot(gate.knot.way, square) < STEEPEST_SLANT)
        gate.knot.way = point_unit(point_along(gate.knot.way, square, 2));
    return gate;
}

/* Negative if the lane leaves the cell. */
static double clearance_along(const Enclosure *enclosure, Knot in, Knot via, Knot out)
{
    enum { PARTS = 6 };
    double least = enclosure_clearance(enclosure, via.at);
    for (int part = 1; part < PARTS; part++) {
        least = fmin(
            least, enclosure_clearance(enclosure, knots_between(in, via, (double)part / PARTS).at));
        least = fmin(least, enclosure_clearance(enclosure,
                                                knots_between(via, out, (double)part / PARTS).at));
    }
    return enclosure_depth(enclosure, via.at) < -0.1 ? -least : least;
}

/* Round a deep notch, a lane's middle must also move along and turn, a little at a time. */
static void work_free(const Enclosure *enclosure, Knot in, Knot out, Waypoint *halfway)
{
    enum { MOVES = 6, ROUNDS = 10 };
    static const Point shifts[MOVES] = {{0.04, 0}, {-0.04, 0}, {0, 0.04}, {0, -0.04}};
    static const double turns[MOVES] = {[4] = 0.15, [5] = -0.15};
    double best = clearance_along(enclosure, in, halfway->knot, out);
    for (int i = 0; i < ROUNDS * MOVES; i++) {
        const Knot tried = {point_add(halfway->knot.at, shifts[i % MOVES]),
                            point_rotate(halfway->knot.way, turns[i % MOVES])};
        const double clearance = clearance_along(enclosure, in, tried, out);
        if (clearance > best) {
            *halfway = (Waypoint){tried, enclosure_clearance(enclosure, tried.at)};
            best = clearance;
        }
    }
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
        0.9 * fmin(fmin(in.clearance, out.clearance), geometry->grid->spec.tiling->corridor / 2);
    double best = clearance_along(&enclosure, in.knot, halfway->knot, out.knot);
    halfway->clearance = enclosure_clearance(&enclosure, natural);
    if (best >= wanted)
        return false;

    /* Goes toward the middle of the cell, or to either side, as far as it must. */
    const Point aside = point_scale(point_right(halfway->knot.way), 0.7);
    const Point aims[] = {clearance_room(geometry, cell).centre, point_add(natural, aside),
                          point_subtract(natural, aside)};
    for (int i = 3; i < 3 * (STEPS + 1) && best < wanted; i++) {
        const int step = i / 3;
        const Knot tried = {point_between(natural, aims[i % 3], (double)step / STEPS),
                            halfway->knot.way};
        const double clearance = clearance_along(&enclosure, in.knot, tried, out.knot);
        if (clearance > best) {
            *halfway = (Waypoint){tried, enclosure_clearance(&enclosure, tried.at)};
            best = clearance;
        }
    }
    if (best < wanted)
        work_free(&enclosure, in.knot, out.knot, halfway);
    return true;
}

static bool halfway_between(const Geometry *geometry, uint32_t cell, uint32_t in, uint32_t out,
                            Waypoint *halfway)
{
    return lanes_halfway(geometry, cell, lanes_gate(geometry, cell, in),
                         waypoint_reverse(lanes_gate(geometry, cell, out)), halfway);
}

/* The lanes of a fork must not cross. One that a wall pushes over this one takes it along. */
static bool make_room_at_fork(const Geometry *geometry, uint32_t cell, uint32_t in, uint32_t out,
                              Waypoint *halfway)
{
    const int turn = lanes_next_way(geometry, cell, in, 1) == out ? 1 : -1;
    if (lanes_next_way(geometry, cell, in, turn) != out ||
        lanes_next_way(geometry, cell, out, turn) == in)
        return false;
    bool moved = false;
    for (uint32_t from = out, to; from != in; from = to) {
        Waypoint other;
        to = lanes_next_way(geometry, cell, from, turn);
        if (halfway_between(geometry, cell, from, to, &other) &&
            turn * point_cross(halfway->knot.way, point_subtract(other.knot.at, halfway->knot.at)) <
                0) {
            halfway->knot.at = other.knot.at;
            moved = true;
        }
    }
    return moved;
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
    if (!geometry->has_true_rim)
        return false;
    const bool is_pushed = halfway_between(geometry, cell, in, out, halfway);
    return (geometry->gates && make_room_at_fork(geometry, cell, in, out, halfway)) || is_pushed;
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
    if (geometry->is_angular)
        return geometry_centre(geometry, cell);
    Point sum = {0, 0};
    int count = 0;
    for (uint32_t i = 0; i < grid_side_count(geometry->grid, cell); i++) {
        const uint32_t wall = grid_sides(geometry->grid, cell)[i];
        if (!lanes_cross(geometry, wall) || lanes_has_plaza(geometry, cell))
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
