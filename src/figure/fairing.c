#include "figure/fairing.h"

#include <stdlib.h>

#include "figure/lanes.h"

/* Roads as fine as those of a larger maze gain nothing that the eye can see. */
enum { MOST_CELLS = 700, ROUNDS = 60, SLIDE_STEPS = 16 };

static const double DAMPING = 0.35;
static const double SLIDE_STEP = 0.035; /* of the clearance */
static const double STRAIGHT_ON = 0.8;  /* the cosine of a turn */
static const double AIM = 0.4;          /* from a gate to a peg that aims it */
static const double STRAY = 0.12; /* how strongly a peg is held to the middle of its passage */

typedef struct {
    Waypoint *waypoint; /* or NULL where there is no peg */
    Point home, across;
    double slid, least, most;
    double force, stiffness;
    bool is_built; /* into a bridge, a plaza or a porch, which sets its way */
} Peg;

/* Three pegs in a row, in the way that the middle one faces. */
typedef struct {
    Peg *pegs[3];
} Bend;

typedef struct {
    const Geometry *geometry;
    double clearance;
    Peg *gates;    /* per wall */
    Peg *halfways; /* per side: toward the next way clockwise */
    Bend *bends;
    size_t bend_count;
} Fairing;

static double clearance_at(const Enclosure cells[2], Point point)
{
    return fmin(enclosure_clearance(&cells[0], point), enclosure_clearance(&cells[1], point));
}

/* How far a peg may slide in one direction. A cramped one may go wherever it is less so. */
static double reach(const Fairing *fairing, const Enclosure cells[2], const Peg *peg, double step)
{
    const double wanted = fmin(fairing->clearance, clearance_at(cells, peg->home));
    int steps = 0;
    while (steps < SLIDE_STEPS &&
           clearance_at(cells, point_along(peg->home, peg->across, (steps + 1) * step)) >= wanted)
        steps++;
    return steps * step;
}

/* Bridges and the goal's plaza are built on the grid's own lines. */
static bool is_built(const Geometry *geometry, uint32_t cell)
{
    return maze_is_bridge(geometry->maze, cell) || lanes_has_plaza(geometry, cell);
}

static bool is_fork(const Geometry *geometry, uint32_t cell, uint32_t wall)
{
    return cell != GRID_NONE &&
           lanes_next_way(geometry, cell, wall, 1) != lanes_next_way(geometry, cell, wall, -1);
}

static Peg peg_at(const Fairing *fairing, Waypoint *waypoint, uint32_t near, uint32_t far)
{
    const Geometry *geometry = fairing->geometry;
    Peg peg = {waypoint, waypoint->knot.at, point_right(waypoint->knot.way), .slid = 0};
    peg.is_built = far == GRID_NONE || is_built(geometry, near) || is_built(geometry, far);
    if (peg.is_built)
        return peg;
    Enclosure cells[2];
    enclosure_of(&cells[0], geometry, near);
    enclosure_of(&cells[1], geometry, far);
    const double step = SLIDE_STEP * fairing->clearance;
    peg.least = reach(fairing, cells, &peg, -step);
    peg.most = reach(fairing, cells, &peg, step);
    return peg;
}

/* The way on from a fork that is most nearly straight ahead, or GRID_NONE if all turn aside. */
static uint32_t straight_on(const Geometry *geometry, uint32_t cell, uint32_t wall)
{
    const Knot in = lanes_gate(geometry, cell, wall).knot;
    uint32_t best = GRID_NONE;
    double straightest = STRAIGHT_ON;
    for (uint32_t next = wall; (next = lanes_next_way(geometry, cell, next, 1)) != wall;) {
        const double straightness = -point_dot(in.way, lanes_gate(geometry, cell, next).knot.way);
        if (straightness > straightest) {
            straightest = straightness;
            best = next;
        }
    }
    return best;
}

/* The peg that comes after a gate on one side of its wall. In a plain passage it is the lane's
 * own. Elsewhere it is the gate across a fork, or a fixed one that only gives the lane its aim. */
static Peg *peg_beyond(Fairing *fairing, Waypoint *halfways, End side)
{
    const Geometry *geometry = fairing->geometry;
    const uint32_t wall = side / 2, cell = geometry->grid->walls[wall].cells[side % 2];
    const Waypoint in = side % 2 ? waypoint_reverse(geometry->gates[wall]) : geometry->gates[wall];
    Peg *peg = &fairing->halfways[side];
    if (peg->waypoint)
        return peg;
    peg->home = knot_ahead(in.knot, AIM).at;
    if (cell == GRID_NONE || is_built(geometry, cell))
        return peg;

    const uint32_t next = lanes_next_way(geometry, cell, wall, 1);
    if (next == wall) {
        peg->home = lanes_stop(geometry, cell, in).knot.at;
    } else if (is_fork(geometry, cell, wall)) {
        const uint32_t across = straight_on(geometry, cell, wall);
        return across == GRID_NONE ? peg : &fairing->gates[across];
    } else if (next < wall) {
        return &fairing->halfways[geometry_side(geometry, cell, next)];
    } else {
        const Waypoint out = waypoint_reverse(lanes_gate(geometry, cell, next));
        lanes_halfway(geometry, cell, in, out, &halfways[side]);
        *peg = peg_at(fairing, &halfways[side], cell, cell);
        fairing->bends[fairing->bend_count++] =
            (Bend){{&fairing->gates[wall], peg, &fairing->gates[next]}};
    }
    return peg;
}

static void add_gate(Fairing *fairing, Waypoint *halfways, uint32_t wall)
{
    const Geometry *geometry = fairing->geometry;
    const uint32_t *cells = geometry->grid->walls[wall].cells;
    Peg *gate = &fairing->gates[wall];
    *gate = peg_at(fairing, &geometry->gates[wall], cells[0], cells[1]);

    /* The corners of a fork need room to be round. */
    if (is_fork(geometry, cells[0], wall) || is_fork(geometry, cells[1], wall)) {
        gate->least /= 3;
        gate->most /= 3;
    }
    Peg *before = peg_beyond(fairing, halfways, 2 * wall + 1);
    Peg *after = peg_beyond(fairing, halfways, 2 * wall);
    fairing->bends[fairing->bend_count++] = (Bend){{before, gate, after}};
}

static Point place_of(const Peg *peg)
{
    return point_along(peg->home, peg->across, peg->slid);
}

/* Adds to each peg its part in the bend's energy, which is its turn squared over its length. */
static void weigh(const Bend *bend)
{
    const Point in = point_subtract(place_of(bend->pegs[1]), place_of(bend->pegs[0]));
    const Point out = point_subtract(place_of(bend->pegs[2]), place_of(bend->pegs[1]));
    const double in_squared = point_dot(in, in) + 1e-3, out_squared = point_dot(out, out) + 1e-3;
    const double turn = point_turn(in, out);
    const double weight = 1 / (sqrt(in_squared) + sqrt(out_squared));
    const Point first = point_scale(point_right(in), 1 / in_squared);
    const Point last = point_scale(point_right(out), 1 / out_squared);
    const Point slopes[] = {first, point_scale(point_add(first, last), -1), last};
    for (int i = 0; i < 3; i++) {
        const double slope = point_dot(slopes[i], bend->pegs[i]->across);
        bend->pegs[i]->force -= weight * turn * slope;
        bend->pegs[i]->stiffness += weight * slope * slope;
    }
}

static void slide(Peg *peg)
{
    const double step = (peg->force - STRAY * peg->slid) / (peg->stiffness + STRAY);
    peg->slid = fmin(fmax(peg->slid + DAMPING * step, peg->least), peg->most);
    peg->force = peg->stiffness = 0;
}

static void settle(const Bend *bend)
{
    Knot knots[3];
    for (int i = 0; i < 3; i++)
        knots[i].at = place_of(bend->pegs[i]);
    knots_aim(knots, 3);
    if (!bend->pegs[1]->is_built)
        bend->pegs[1]->waypoint->knot = knots[1];
}

static void fair(Fairing *fairing, Waypoint *halfways)
{
    for (uint32_t wall = 0; wall < fairing->geometry->grid->wall_count; wall++)
        if (lanes_cross(fairing->geometry, wall))
            add_gate(fairing, halfways, wall);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < fairing->bend_count; i++)
            weigh(&fairing->bends[i]);
        for (size_t i = 0; i < fairing->bend_count; i++)
            slide(fairing->bends[i].pegs[1]);
    }
    for (size_t i = 0; i < fairing->bend_count; i++)
        settle(&fairing->bends[i]);
}

bool fairing_lay(Geometry *geometry, double clearance)
{
    const Grid *grid = geometry->grid;
    const size_t walls = grid->wall_count;
    Waypoint *gates = calloc(walls, sizeof *gates);
    for (uint32_t wall = 0; gates && wall < walls; wall++)
        if (lanes_cross(geometry, wall))
            gates[wall] = lanes_gate(geometry, grid->walls[wall].cells[0], wall);
    geometry->gates = gates;
    if (!gates || grid->cell_count > MOST_CELLS)
        return gates;

    Waypoint *halfways = calloc(2 * walls, sizeof *halfways);
    Peg *pegs = calloc(3 * walls, sizeof *pegs);
    Bend *bends = malloc(3 * walls * sizeof *bends);
    const bool allocated = halfways && pegs && bends;
    if (allocated)
        fair(&(Fairing){geometry, clearance, pegs, pegs + walls, bends, 0}, halfways);
    geometry->halfways = halfways;
    free(pegs);
    free(bends);
    return allocated;
}
