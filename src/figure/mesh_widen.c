/* Each cell in turn has its worst pinch eased, until none has one. */
#include <stdlib.h>

#include "base/stop.h"
#include "figure/mesh.h"

enum { MOST_ROUNDS = 120, ROUNDS_A_SURVEY = 4, MOST_STEPS_A_SIDE = 10 };

/* In cells. */
static const double STEP = 0.25;      /* between the points that stand for a border wall */
static const double SWELL = 1.1;      /* how far to each side the outline gives way */
static const double LEAST_GAP = 0.03; /* between stakes */
static const double TOLERANCE = 0.004;

static const double SLIVER = 0.6; /* of an opening: the least from a post to any other side */
static const double THINNEST_WEDGE = 0.3; /* in radians */
static const double YIELD = 0.25;         /* of the outline, where an inner post's is 1 */

/* A corner of a cell's polygon, and the side that leaves it. */
typedef struct {
    Point at;
    End side;
    double beyond; /* in beads past the side's first post */
    unsigned bank; /* standing sides in a row share one */
    bool is_way;
} Vertex;

typedef struct {
    Vertex vertices[MAX_SIDES * MOST_STEPS_A_SIDE];
    unsigned count;
} Polygon;

static void polygon_of(Polygon *polygon, const Mesh *mesh, uint32_t cell)
{
    const Geometry *geometry = mesh->geometry;
    const Grid *grid = geometry->grid;
    unsigned bank = 0;
    polygon->count = 0;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t wall = grid_sides(grid, cell)[i];
        const End side = geometry_side(geometry, cell, wall);
        const bool is_way = geometry_is_way(geometry, wall);
        polygon->vertices[polygon->count++] = (Vertex){mesh_at(mesh, side), side, 0, bank, is_way};
        bank += is_way;
        if (is_way || !grid_is_border(grid, wall))
            continue;
        const Stake *stake = mesh_stake(mesh, side);
        const double gap = rim_gap(&mesh->rim, stake);
        const int steps = (int)fmin(ceil(gap * mesh->rim.spacing / STEP), MOST_STEPS_A_SIDE);
        for (int step = 1; step < steps; step++) {
            const double beyond = gap * step / steps;
            polygon->vertices[polygon->count++] =
                (Vertex){loop_at(stake->loop, stake->place + beyond), side, beyond, bank, false};
        }
    }
    for (unsigned i = 0; bank > 0 && i < polygon->count; i++)
        polygon->vertices[i].bank %= bank;
}

typedef struct {
    const Vertex *point, *from, *to; /* the point is too near this segment... */
    double share;                    /* ...this far along it */
    double lack;
} Pinch;

/* How far a vertex must be from the segment that another begins. */
static double room_wanted(const Mesh *mesh, const Vertex *point, const Vertex *from, double opening)
{
    if (point->bank != from->bank && !from->is_way)
        return opening;
    const Stake *stake = mesh_stake(mesh, point->side);
    const uint32_t *nodes = mesh->rim.nodes, node = nodes[point->side];
    const bool is_deep = !mesh_stake(mesh, from->side) && !mesh_stake(mesh, from->side ^ 1);
    if (stake && is_deep)
        return SLIVER * opening;
    if (point->beyond > 0 || node == nodes[from->side] || node == nodes[from->side ^ 1])
        return 0;
    const bool along_rim =
        stake && (!stake->is_junction || grid_is_border(mesh->geometry->grid, from->side / 2));
    return along_rim ? 0 : SLIVER * opening;
}

static void consider(Pinch *worst, const Vertex *point, const Vertex *from, const Vertex *to,
                     double wanted)
{
    const double share = segment_nearest(from->at, to->at, point->at);
    const double lack = wanted - point_distance(point->at, point_between(from->at, to->at, share));
    if (lack > worst->lack)
        *worst = (Pinch){point, from, to, share, lack};
}

static Pinch worst_pinch(const Mesh *mesh, const Polygon *polygon, double opening)
{
    Pinch worst = {.lack = TOLERANCE};
    const Vertex *first = polygon->vertices, *end = first + polygon->count;
    for (const Vertex *from = first; from < end; from++) {
        const Vertex *to = from + 1 < end ? from + 1 : first;
        for (const Vertex *point = first; point < end; point++) {
            const double wanted = room_wanted(mesh, point, from, opening);
            if (wanted > 0)
                consider(&worst, point, from, to, wanted);
            if (from->is_way && point->bank != from->bank)
                consider(&worst, point, from, from, opening);
        }
    }
    return worst;
}

/* Stakes in the way are pushed along too. */
static void slide(const Rim *rim, Stake *stake, double beads)
{
    const double least = LEAST_GAP / rim->spacing;
    for (int pushed = 0; pushed < MAX_SIDES && beads != 0; pushed++) {
        Stake *next = rim_stake(rim, beads > 0 ? stake->after : stake->before);
        stake->place += beads;
        beads = copysign(fmax(least - rim_gap(rim, beads > 0 ? stake : next), 0), beads);
        stake = next;
    }
}

static void swell(const Rim *rim, Loop *loop, double place, Point by)
{
    const double reach = fmin(SWELL / rim->spacing, loop->len / 2.0);
    for (long i = (long)ceil(place - reach); (double)i < place + reach; i++) {
        const double far = ((double)i - place) / reach, share = 1 - far * far;
        loop_bead(loop, i)->at = point_along(loop_bead(loop, i)->at, by, share * share * share);
    }
}

static void push(Mesh *mesh, const Vertex *vertex, Point by)
{
    Stake *stake = mesh_stake(mesh, vertex->side);
    if (!stake) {
        Point *post = &mesh->posts[mesh->rim.nodes[vertex->side]];
        *post = point_add(*post, by);
        return;
    }
    const double place = stake->place + vertex->beyond;
    const Point way = loop_way(stake->loop, place), across = point_right(way);
    if (vertex->beyond == 0 && stake->is_pinned) {
        swell(&mesh->rim, stake->loop, place, point_scale(by, YIELD));
        return;
    }
    if (vertex->beyond == 0)
        slide(&mesh->rim, stake, point_dot(by, way) / mesh->rim.spacing);
    swell(&mesh->rim, stake->loop, place, point_scale(across, YIELD * point_dot(by, across)));
}

/* An inner wall that grazes the outline moves its stake along, until the two meet more squarely. */
static bool open_wedge(const Mesh *mesh, const Polygon *polygon)
{
    const Grid *grid = mesh->geometry->grid;
    const Vertex *before = &polygon->vertices[polygon->count - 1];
    for (const Vertex *at = polygon->vertices; at < polygon->vertices + polygon->count;
         before = at++) {
        const bool leaves_on_rim = grid_is_border(grid, at->side / 2);
        const End wall = leaves_on_rim ? before->side : at->side;
        if (leaves_on_rim == grid_is_border(grid, before->side / 2) || mesh_closes_ear(mesh, wall))
            continue;
        Stake *stake = mesh_stake(mesh, at->side);
        const double beads = (leaves_on_rim ? STEP : -STEP) / mesh->rim.spacing / 2;
        const Point inner = mesh_at(mesh, leaves_on_rim ? before->side : at->side ^ 1);
        const double angle =
            point_turn(point_subtract(loop_at(stake->loop, stake->place + beads), at->at),
                       point_subtract(inner, at->at)) *
            (leaves_on_rim ? 1 : -1);
        if (angle < THINNEST_WEDGE && angle > -M_PI / 2) {
            slide(&mesh->rim, stake, beads / 2);
            return true;
        }
    }
    return false;
}

static bool ease(Mesh *mesh, uint32_t cell, double opening)
{
    Polygon polygon;
    polygon_of(&polygon, mesh, cell);
    const Pinch pinch = worst_pinch(mesh, &polygon, opening);
    const bool was_wedged = open_wedge(mesh, &polygon);
    if (!pinch.point)
        return was_wedged;
    const Point nearest = point_between(pinch.from->at, pinch.to->at, pinch.share);
    const Point apart = point_scale(point_unit(point_subtract(pinch.point->at, nearest)),
                                    fmin(0.6 * pinch.lack + TOLERANCE, 0.08));
    push(mesh, pinch.point, apart);
    push(mesh, pinch.from, point_scale(apart, pinch.share - 1));
    push(mesh, pinch.to, point_scale(apart, -pinch.share));
    return true;
}

/* A cell that lies as it does in the grid has no pinch. */
static bool has_moved(const Mesh *mesh, uint32_t cell)
{
    const Grid *grid = mesh->geometry->grid;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const End side = geometry_side(mesh->geometry, cell, grid_sides(grid, cell)[i]);
        const uint32_t node = mesh->rim.nodes[side];
        if (node >= grid->post_count ||
            point_distance(mesh->posts[node], grid_post(grid, node)) > TOLERANCE)
            return true;
    }
    return false;
}

bool mesh_widen(Mesh *mesh, double opening)
{
    const uint32_t cells = mesh->geometry->grid->cell_count;
    bool *pinched = calloc(cells, sizeof *pinched);
    if (!pinched)
        return false;
    for (int round = 0; round < MOST_ROUNDS && !stop_has_come(); round++) {
        const bool surveys = round % ROUNDS_A_SURVEY == 0;
        bool any = false;
        for (uint32_t cell = 0; cell < cells && !stop_wanted_at(cell); cell++) {
            if (pinched[cell] || (surveys && has_moved(mesh, cell)))
                pinched[cell] = ease(mesh, cell, opening);
            any |= pinched[cell];
        }
        if (surveys && !any)
            break;
    }
    free(pinched);
    return !stop_has_come();
}
