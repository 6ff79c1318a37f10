#include <stdlib.h>

#include "base/stop.h"
#include "figure/mesh.h"

enum { ROUNDS = 24 };

/* In cells. */
static const double CORNER_REACH = 0.55;
static const double LONGEST_PULL = 1.7; /* a longer wall holds a tail, and draws no post into it */
static const double LEAST_GAP = 0.08;

/* A notch that lay between two posts would cut into a cell, so the nearest post goes to it. */
static void pin_to_notch(const Rim *rim, Stake *stake)
{
    const double reach = CORNER_REACH / rim->spacing;
    const double back = fmin(reach, rim_gap(rim, rim_stake(rim, stake->before)) * 0.5);
    const double on = fmin(reach, rim_gap(rim, stake) * 0.5);
    for (long i = (long)ceil(stake->place - back); (double)i < stake->place + on; i++) {
        const double place = (double)i;
        if (loop_bead(stake->loop, i)->is_corner &&
            point_cross(loop_way(stake->loop, place - 1), loop_way(stake->loop, place + 1)) < 0) {
            stake->place = place;
            stake->is_pinned = true;
            return;
        }
    }
}

/* What a node's neighbours have moved by, in all. */
typedef struct {
    Point sum;
    unsigned count;
} Pull;

static Point shift_of(const Mesh *mesh, End end)
{
    const Grid *grid = mesh->geometry->grid;
    return point_subtract(mesh_at(mesh, end), grid_post(grid, grid->walls[end / 2].posts[end % 2]));
}

/* A stake is drawn toward the middle of its neighbours, and to where its inner walls point. */
static void slide(const Mesh *mesh, Stake *stake, Pull pull)
{
    const Rim *rim = &mesh->rim;
    const double back = rim_gap(rim, rim_stake(rim, stake->before)), on = rim_gap(rim, stake);
    const double longest = LONGEST_PULL / rim->spacing;
    double step = (fmin(on, longest) - fmin(back, longest)) / 2;
    if (pull.count > 0) {
        const Point drag = point_subtract(point_scale(pull.sum, 1.0 / pull.count),
                                          shift_of(mesh, 2 * stake->wall));
        step =
            0.4 * step + 0.4 * point_dot(drag, loop_way(stake->loop, stake->place)) / rim->spacing;
    }
    stake->place += CLAMP(step, -back / 2, on / 2);
}

bool mesh_spread(Mesh *mesh)
{
    const Grid *grid = mesh->geometry->grid;
    const Rim *rim = &mesh->rim;
    Pull *pulls = calloc(grid->post_count + rim->stakes->len, sizeof *pulls);
    if (!pulls)
        return false;
    for (uint32_t i = 0; i < rim->stakes->len; i++)
        pin_to_notch(rim, rim_stake(rim, i));

    for (int round = 0; round < ROUNDS && !stop_wanted_after(grid->wall_count); round++) {
        for (End end = 0; end < 2 * grid->wall_count; end++) {
            Pull *pull = &pulls[rim->nodes[end]];
            if (!grid_is_border(grid, end / 2))
                *pull = (Pull){point_add(pull->sum, shift_of(mesh, end ^ 1)), pull->count + 1};
        }
        for (uint32_t post = 0; post < grid->post_count; post++)
            if (pulls[post].count > 0)
                mesh->posts[post] =
                    point_along(grid_post(grid, post), pulls[post].sum, 1.0 / pulls[post].count);
        for (uint32_t i = 0; i < rim->stakes->len; i++)
            if (!rim_stake(rim, i)->is_pinned)
                slide(mesh, rim_stake(rim, i), pulls[grid->post_count + i]);
        memset(pulls, 0, (grid->post_count + rim->stakes->len) * sizeof *pulls);
    }
    free(pulls);
    return !stop_has_come();
}

/* The border walls of one cell that come in a row. The stakes between them hold no inner wall, so
 * they may go anywhere, and any of the walls can be the door. */
typedef struct {
    Stake *stakes[MAX_SIDES];
    unsigned count;
    double length; /* in beads */
} Frontage;

static Frontage frontage_of(const Mesh *mesh, uint32_t door)
{
    const Rim *rim = &mesh->rim;
    Frontage frontage = {0};
    Stake *stake = mesh_stake(mesh, 2 * door);
    while (!stake->is_junction)
        stake = rim_stake(rim, stake->before);
    do {
        frontage.stakes[frontage.count++] = stake;
        frontage.length += rim_gap(rim, stake);
        stake = rim_stake(rim, stake->after);
    } while (!stake->is_junction);
    return frontage;
}

/* A good door takes a straight piece of the outline, and faces as the grid's door does. */
static double door_cost(const Loop *loop, double from, double beads, Point along)
{
    const Point a = loop_at(loop, from), b = loop_at(loop, from + beads);
    double bulge = 0;
    for (long i = (long)ceil(from); (double)i < from + beads; i++) {
        const Point at = loop_bead(loop, i)->at;
        bulge = fmax(bulge, point_distance(at, point_between(a, b, segment_nearest(a, b, at))));
    }
    return 6 * bulge - point_dot(point_unit(point_subtract(b, a)), along);
}

/* Gives wall `door` of the frontage the beads from `from` on, and shares out the rest. */
static void share_frontage(const Rim *rim, const Frontage *frontage, unsigned door, double from,
                           double beads)
{
    const double rest = frontage->length - from - beads;
    for (unsigned i = 0; i + 1 < frontage->count; i++) {
        const double gap = i < door    ? from / door
                           : i == door ? beads
                                       : rest / (frontage->count - door - 1);
        frontage->stakes[i + 1]->place += gap - rim_gap(rim, frontage->stakes[i]);
    }
}

static uint32_t place_door(const Mesh *mesh, uint32_t door, double width)
{
    const Rim *rim = &mesh->rim;
    const Frontage frontage = frontage_of(mesh, door);
    if (frontage.count == 1)
        return door;
    const Stake *first = frontage.stakes[0];
    const double least_rest = fmin(frontage.count * LEAST_GAP / rim->spacing, frontage.length / 2);
    const double beads = fmin(width / rim->spacing, frontage.length - least_rest);
    const Point along = point_right(geometry_door(mesh->geometry, door).way);

    /* At the start of the frontage, at its end, or in the middle if there is a wall for that. */
    const unsigned walls[] = {0, frontage.count - 1, 1};
    const double starts[] = {0, frontage.length - beads, (frontage.length - beads) / 2};
    unsigned best = 0;
    for (unsigned i = 1; i < MIN(frontage.count, 3); i++)
        if (door_cost(first->loop, first->place + starts[i], beads, along) <
            door_cost(first->loop, first->place + starts[best], beads, along))
            best = i;
    share_frontage(rim, &frontage, walls[best], starts[best], beads);
    return frontage.stakes[walls[best]]->wall;
}

void mesh_place_doors(Mesh *mesh, double width)
{
    uint32_t *doors = mesh->geometry->doors;
    for (int i = 0; i < 2; i++)
        if (doors[i] != GRID_NONE)
            doors[i] = place_door(mesh, doors[i], width);
}
