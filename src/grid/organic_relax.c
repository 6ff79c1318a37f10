/* Moves the posts so that links come nearer to one unit long and to the bearings that they aim
 * for, which evens out the cells and makes the walls flow. Posts on the border slide along it. */
#include <stdlib.h>

#include "base/stop.h"
#include "grid/organic_mesh.h"

enum { RADIAN = 57 * DEGREE };

#define SHORT_LINK HUNDREDTHS(85)
#define LEAST_SPACING HUNDREDTHS(72)

/* How far a link would have its post move. */
static Spot link_pull(const Mesh *mesh, uint32_t index, unsigned which)
{
    const Post *post = &mesh->posts[index];
    const Link *link = &post->links[which];
    const Post *other = &mesh->posts[link->to];
    const Link *back = &other->links[mesh_link_back(mesh, index, which)];
    const Spot step = spot_subtract(other->spot, post->spot);
    const int64_t length = spot_length(step) + 1;
    const int64_t stretch =
        (length - SPOT_UNIT) / 2 + (length < SHORT_LINK ? length - SHORT_LINK : 0);
    const int32_t twist =
        bearing_turn(link->aim, link->bearing) + bearing_turn(back->aim, back->bearing);
    return spot_add(spot_scale(step, stretch, length),
                    spot_scale(spot_right(step), twist, 2 * RADIAN));
}

/* A post that is close to the border without a link to it is pushed away. */
static Spot border_push(const Border *border, Spot spot)
{
    const BorderPoint *nearest = border_nearest(border, spot, SHORT_LINK);
    if (!nearest)
        return (Spot){0, 0};
    const Spot away = spot_subtract(spot, nearest->spot);
    return spot_resize(away, (SHORT_LINK - spot_length(away)) / 2);
}

static Spot post_pull(const Mesh *mesh, uint32_t index)
{
    const Post *post = &mesh->posts[index];
    Spot sum = {0, 0};
    for (unsigned link = 0; link < post->link_count; link++)
        if (link_is_inner(post, link))
            sum = spot_add(sum, link_pull(mesh, index, link));
    if (!post_is_inner(post))
        return spot_scale(sum, 1, 2);
    return spot_add(spot_scale(sum, 1, 4), border_push(mesh->border, post->spot));
}

static void slide(Mesh *mesh, Post *post, Spot pull)
{
    const Border *border = mesh->border;
    const Post *next = &mesh->posts[post->links[0].to];
    const Post *previous = &mesh->posts[post->links[post->link_count - 1].to];
    const int64_t ahead = border_steps(border, post->point, next->point) * border->step;
    const int64_t behind = border_steps(border, previous->point, post->point) * border->step;
    const int64_t wish =
        spot_cross(pull, border->points[post->point].inward) / SPOT_UNIT + (ahead - behind) / 6;
    const int64_t move = integer_clamp(wish, behind > LEAST_SPACING ? LEAST_SPACING - behind : 0,
                                       ahead > LEAST_SPACING ? ahead - LEAST_SPACING : 0);
    const int64_t steps = (move + (move < 0 ? -border->step : border->step) / 2) / border->step;
    const uint32_t point = border_after(border, post->point, steps);
    if (steps && (mesh_has_room_at(mesh, point) || !mesh_has_room_at(mesh, post->point))) {
        post->point = point;
        post->spot = border->points[point].spot;
    }
}

bool mesh_relax(Mesh *mesh, unsigned passes)
{
    Spot *pulls = calloc(mesh->count, sizeof *pulls);
    if (!pulls)
        return false;
    while (passes-- > 0 && !stop_wanted_after(mesh->count)) {
        mesh_aim(mesh);
        for (uint32_t i = 0; i < mesh->count; i++)
            pulls[i] = post_pull(mesh, i);
        for (uint32_t i = 0; i < mesh->border_count; i++)
            slide(mesh, &mesh->posts[i], pulls[i]);
        for (uint32_t i = mesh->border_count; i < mesh->count; i++)
            mesh->posts[i].spot = spot_add(mesh->posts[i].spot, pulls[i]);
    }
    free(pulls);
    return !stop_has_come();
}
