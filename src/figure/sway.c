#include "figure/sway.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/stop.h"

static const double DRIFT = 0.31; /* how fast a wave falls out of step with the one beside it */
static const double INNER_SHARE = 0.6; /* of its shift that a post makes inside a true outline */

typedef struct {
    Sway sway;
    double phases[4];
} Field;

/* How a point moves, and how that changes to its right and below it. */
typedef struct {
    Point shift, by_x, by_y;
} Motion;

/* Returns the wave's height, and its slopes along and across its line of travel. */
static double wave(const Field *field, const double *phases, Point at, Point *slopes)
{
    const double rate = 2 * M_PI / field->sway.length, height = field->sway.height;
    const double drift = DRIFT * rate * (at.y + at.x / 2) + phases[0];
    const double angle = rate * at.x + sin(drift) + phases[1];
    const double lag = DRIFT * cos(drift);
    *slopes = point_scale((Point){1 + lag / 2, lag}, height * rate * cos(angle));
    return height * sin(angle);
}

static Motion motion_at(const Field *field, Point at)
{
    Point of_x, of_y;
    const double x = wave(field, field->phases, (Point){at.y, at.x}, &of_x);
    const double y = wave(field, field->phases + 2, at, &of_y);
    return (Motion){{x, y}, {of_x.y, of_y.x}, {of_x.x, of_y.y}};
}

static void move_knot(Knot *knot, const Motion *motion, double share)
{
    const Point turn =
        point_along(point_scale(motion->by_x, knot->way.x), motion->by_y, knot->way.y);
    knot->at = point_along(knot->at, motion->shift, share);
    knot->way = point_unit(point_add(knot->way, turn));
}

typedef struct {
    Motion motion;
    bool is_known, is_fixed;
} Post;

static void sway_ends(const Field *field, Knot *knot, Post *post, double share)
{
    if (!post->is_known)
        post->motion = motion_at(field, knot->at);
    post->is_known = true;
    move_knot(knot, &post->motion, post->is_fixed ? 0 : share);
}

/* The bends of a wall go with its ends, and so fade out toward a post that is fixed. */
static void sway_bends(const Field *field, Knot *knots, uint32_t count, const Post *const ends[2])
{
    for (uint32_t i = 0; i < count; i++) {
        const double along = (double)i / (count - 1);
        const double share = !ends[0]->is_fixed * (1 - along) + !ends[1]->is_fixed * along;
        knots[i].at = point_along(knots[i].at, motion_at(field, knots[i].at).shift, share);
    }
    knots_aim(knots, count);
}

bool sway_walls(Geometry *geometry, Sway sway)
{
    const Grid *grid = geometry->grid;
    const bool keeps_rim = geometry->has_true_rim;
    Post *posts = calloc(grid->post_count, sizeof *posts);
    if (!posts)
        return false;
    for (uint32_t wall = 0; keeps_rim && wall < grid->wall_count; wall++)
        posts[grid->walls[wall].posts[0]].is_fixed |= grid_is_border(grid, wall);

    Field field = {sway, {0}};
    for (uint64_t i = 0; i < 4; i++)
        field.phases[i] = (double)(random_mix(4 * (uint64_t)geometry->maze->recipe.seed + i) % 44);
    for (uint32_t wall = 0; wall < grid->wall_count && !stop_wanted_at(wall); wall++) {
        Knot *knots = geometry->knots + geometry->first_knot[wall];
        const uint32_t count = geometry->first_knot[wall + 1] - geometry->first_knot[wall];
        Post *from = &posts[grid->walls[wall].posts[0]], *to = &posts[grid->walls[wall].posts[1]];
        if (keeps_rim && grid_is_border(grid, wall))
            continue;
        if (grid->bends) {
            sway_bends(&field, knots, count, (const Post *[]){from, to});
        } else {
            sway_ends(&field, &knots[0], from, keeps_rim ? INNER_SHARE : 1);
            sway_ends(&field, &knots[1], to, keeps_rim ? INNER_SHARE : 1);
        }
        if (geometry->is_angular && !grid_is_border(grid, wall))
            knots_aim(knots, count);
    }
    free(posts);
    return !stop_has_come();
}
