#include "figure/outline.h"

#include <stdlib.h>

#include "base/stop.h"
#include "figure/clearance.h"
#include "figure/mesh.h"

enum { MOST_TRIES = 4 };

static const double EAR_DEPTH = 0.36;
static const double PINCHED = 0.8;   /* of the opening that was asked for */
static const double MOST_BEND = 0.3; /* of an inner wall's end, as a sine */

static uint32_t trace_border(const Mesh *mesh, uint32_t wall, Knot *knots)
{
    const Stake *stake = mesh_stake(mesh, 2 * wall);
    const double first = stake->place, last = first + rim_gap(&mesh->rim, stake);
    uint32_t count = 0;
    knots[count++].at = mesh_at(mesh, 2 * wall);
    for (long i = (long)floor(first) + 1; (double)i < last; i++) {
        const Bead *bead = loop_bead(stake->loop, i);
        if (fmin((double)i - first, last - (double)i) < (bead->is_corner ? 0.01 : 0.4))
            continue;
        for (int copies = 1 + bead->is_corner; copies > 0; copies--)
            knots[count++].at = bead->at;
    }
    knots[count++].at = mesh_at(mesh, 2 * wall + 1);
    knots_aim(knots, count);
    return count;
}

/* The sums for the linear map that best takes a post's walls from the grid to the mesh. Walls that
 * went straight on through the post all turn by that map, so they still do. */
typedef struct {
    Point moved_x, moved_y, x, y;
} Strain;

static void add_strain(Strain *strain, Point before, Point after)
{
    strain->moved_x = point_along(strain->moved_x, after, before.x);
    strain->moved_y = point_along(strain->moved_y, after, before.y);
    strain->x = point_along(strain->x, before, before.x);
    strain->y = point_along(strain->y, before, before.y);
}

static Point strained(const Strain *strain, Point way)
{
    return point_unit(point_along(point_scale(strain->moved_x, point_cross(way, strain->y)),
                                  strain->moved_y, point_cross(strain->x, way)));
}

static Point chord_of(const Mesh *mesh, End from)
{
    return point_subtract(mesh_at(mesh, from ^ 1), mesh_at(mesh, from));
}

/* An inner wall as it leaves one of its ends. At the rim it only turns with its chord. */
static Knot leave(const Mesh *mesh, const Geometry *plain, const Strain *strains, End from)
{
    const Curve curve = geometry_curve(plain, from);
    const Knot start = curve_knot(&curve, 0);
    const Point old = point_unit(point_subtract(curve_end(&curve).at, start.at));
    const Point new = point_unit(chord_of(mesh, from));
    const Point turned = point_along(point_scale(new, point_dot(old, start.way)), point_right(new),
                                     point_cross(old, start.way));
    if (mesh_stake(mesh, from))
        return (Knot){mesh_at(mesh, from), turned};
    const double sine = point_cross(turned, strained(&strains[mesh->rim.nodes[from]], start.way));
    const double bend = CLAMP(sine, -MOST_BEND, MOST_BEND);
    return (Knot){mesh_at(mesh, from), point_along(point_scale(turned, sqrt(1 - bend * bend)),
                                                   point_right(turned), bend)};
}

/* The outline may leave no depth to a cell that sticks out of the grid. Its one inner wall, which
 * is open, then bends in toward the maze. Returns the count of knots, or 0 if there is no need. */
static uint32_t trace_ear(const Mesh *mesh, uint32_t wall, Knot *knots)
{
    const End side = 2 * wall + mesh_closes_ear(mesh, 2 * wall + 1);
    if (!mesh_closes_ear(mesh, side))
        return 0;
    const Stake *first = mesh_stake(mesh, side ^ 1), *last = mesh_stake(mesh, side);
    const double span = last->place - first->place;
    const Point tip =
        loop_at(first->loop, first->place + (span < 0 ? span + first->loop->len : span) / 2);
    const Point middle = point_between(mesh_at(mesh, side), mesh_at(mesh, side ^ 1), 0.5);
    const Point outward = point_right(point_unit(chord_of(mesh, side)));
    const double depth = point_dot(point_subtract(tip, middle), outward);
    if (depth >= EAR_DEPTH)
        return 0;
    knots[0].at = mesh_at(mesh, 2 * wall);
    knots[1].at = knots[2].at = point_along(middle, outward, depth - EAR_DEPTH);
    knots[3].at = mesh_at(mesh, 2 * wall + 1);
    knots_aim(knots, 4);
    return 4;
}

static uint32_t trace_inner(const Mesh *mesh, const Geometry *plain, const Strain *strains,
                            uint32_t wall, Knot *knots)
{
    const uint32_t count = trace_ear(mesh, wall, knots);
    if (count > 0)
        return count;
    knots[0] = leave(mesh, plain, strains, 2 * wall);
    knots[1] = knot_reverse(leave(mesh, plain, strains, 2 * wall + 1));
    return 2;
}

static bool trace_walls(const Mesh *mesh)
{
    Geometry *geometry = mesh->geometry;
    const Geometry plain = *geometry;
    const Grid *grid = geometry->grid;
    size_t bends = 0;
    for (uint32_t i = 0; i < mesh->rim.stakes->len; i++)
        bends += 2 * (size_t)(fabs(rim_gap(&mesh->rim, rim_stake(&mesh->rim, i))) + 3);
    Strain *strains = calloc(grid->post_count, sizeof *strains);
    if (!strains || !geometry_reserve(geometry, bends)) {
        free(strains);
        return false;
    }
    for (End end = 0; end < 2 * grid->wall_count; end++) {
        const uint32_t *posts = grid->walls[end / 2].posts, post = posts[end % 2];
        add_strain(&strains[post],
                   point_subtract(grid_post(grid, posts[1 - end % 2]), grid_post(grid, post)),
                   chord_of(mesh, end));
    }
    for (uint32_t wall = 0, used = 0; wall < grid->wall_count && !stop_wanted_at(wall); wall++) {
        Knot *knots = geometry->knots + used;
        used += grid_is_border(grid, wall) ? trace_border(mesh, wall, knots)
                                           : trace_inner(mesh, &plain, strains, wall, knots);
        geometry->first_knot[wall + 1] = used;
    }
    free(strains);
    return !stop_has_come();
}

static bool try_fit(Geometry *geometry, double opening, const bool *strays)
{
    const Grid *grid = geometry->grid;
    Mesh mesh = {geometry, .posts = malloc(grid->post_count * sizeof *mesh.posts)};
    bool fitted = rim_lay(&mesh.rim, grid, strays) && mesh.posts;
    geometry->has_true_rim = true;
    for (uint32_t post = 0; fitted && post < grid->post_count; post++)
        mesh.posts[post] = grid_post(grid, post);
    fitted = fitted && mesh_spread(&mesh);
    if (fitted)
        mesh_place_doors(&mesh, fmax(opening, grid->spec.tiling->corridor));
    fitted = fitted && mesh_widen(&mesh, opening) && trace_walls(&mesh);
    rim_clear(&mesh.rim);
    free(mesh.posts);
    return fitted;
}

/* Frees from the outline the posts of cells that came out pinched or tangled. False if none did. */
static bool free_posts(const Geometry *geometry, double opening, bool *strays)
{
    const Grid *grid = geometry->grid;
    bool any = false;
    for (uint32_t cell = 0; cell < grid->cell_count && !stop_wanted_at(cell); cell++) {
        if (clearance_in_cell(geometry, cell) >= PINCHED * opening)
            continue;
        for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
            const uint32_t *posts = grid->walls[grid_sides(grid, cell)[i]].posts;
            any |= !strays[posts[0]] || !strays[posts[1]];
            strays[posts[0]] = strays[posts[1]] = true;
        }
    }
    return any;
}

bool outline_fit(Geometry *geometry, double opening)
{
    const Geometry plain = *geometry;
    bool *strays = calloc(plain.grid->post_count, sizeof *strays);
    bool fitted = strays && try_fit(geometry, opening, strays);
    for (int tries = 1; fitted && tries < MOST_TRIES && free_posts(geometry, opening, strays);
         tries++) {
        geometry_clear(geometry);
        *geometry = plain;
        fitted = !stop_wanted_after(plain.grid->wall_count) && try_fit(geometry, opening, strays);
    }
    free(strays);
    return fitted;
}
