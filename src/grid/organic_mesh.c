#include "grid/organic_mesh.h"

#include <stdlib.h>

/* A post with three links and a gap this wide is a T: two of them go straight on. */
enum { T_GAP = 138 * DEGREE };

#define TANGENT_REACH HUNDREDTHS(25)

bool mesh_start(Mesh *mesh, const Border *border)
{
    /* Inner posts are over half a square unit apart, and those of the border several points. */
    const int64_t area = (border->span.x / SPOT_UNIT + 1) * (border->span.y / SPOT_UNIT + 1);
    *mesh = (Mesh){border, .capacity = (uint32_t)(2 * area + border->count / 3)};
    mesh->posts = calloc(mesh->capacity, sizeof *mesh->posts);
    return mesh->posts && bins_start(&mesh->bins, border->span, mesh->capacity);
}

void mesh_clear(Mesh *mesh)
{
    free(mesh->posts);
    bins_clear(&mesh->bins);
}

Post *mesh_add(Mesh *mesh, Spot spot, uint32_t point)
{
    if (mesh->count == mesh->capacity)
        return NULL;
    mesh->posts[mesh->count] = (Post){spot, point, .link_count = 0};
    return &mesh->posts[mesh->count++];
}

void mesh_sort(Mesh *mesh)
{
    bins_empty(&mesh->bins);
    for (uint32_t post = 0; post < mesh->count; post++)
        if (!mesh->posts[post].is_gone)
            bins_add(&mesh->bins, post, mesh->posts[post].spot);
}

uint32_t mesh_nearest(const Mesh *mesh, Spot spot, int64_t reach, uint32_t except)
{
    uint32_t nearest = GRID_NONE;
    int64_t least = reach * reach;
    for (Nearby near = bins_near(&mesh->bins, spot, reach); nearby_next(&near);) {
        const Post *post = &mesh->posts[near.index];
        const Spot step = spot_subtract(post->spot, spot);
        if (spot_dot(step, step) < least && near.index != except && !post->is_gone) {
            least = spot_dot(step, step);
            nearest = near.index;
        }
    }
    return nearest;
}

bool mesh_has_room_at(const Mesh *mesh, uint32_t point)
{
    const BorderPoint *at = &mesh->border->points[point];
    const int64_t radius = ORGANIC_GAP / 2;
    const Spot centre = spot_add(at->spot, spot_scale(at->inward, radius, SPOT_UNIT));
    return !border_nearest(mesh->border, centre, radius - HUNDREDTHS(3));
}

unsigned mesh_link_back(const Mesh *mesh, uint32_t post, unsigned link)
{
    const Post *other = &mesh->posts[mesh->posts[post].links[link].to];
    unsigned back = !post_is_inner(other);
    while (other->links[back].to != post)
        back++;
    return back;
}

/* Walls share the angle at the border evenly, so a single one meets it squarely. */
static void aim_from_border(const Border *border, Post *post)
{
    const unsigned last = post->link_count - 1u;
    Link *links = post->links;
    links[0].bearing = spot_bearing(border_chord(border, post->point, TANGENT_REACH));
    links[last].bearing = spot_bearing(border_chord(border, post->point, -TANGENT_REACH));
    const int32_t sweep = bearing_sweep(links[0].bearing, links[last].bearing);
    for (unsigned i = 1; i < last; i++)
        links[i].aim = links[0].bearing + sweep * (int32_t)i / (int32_t)last;
}

/* An even star or a T, turned to match the links as well as it can. */
static void aim_inside(Post *post)
{
    const int count = post->link_count;
    Link *links = post->links;
    int first = 0, arms = count;
    for (int i = 0; count == 3 && i < count; i++)
        if (bearing_sweep(links[(i + 2) % 3].bearing, links[i].bearing) > T_GAP) {
            first = i;
            arms = 4;
        }
    const int32_t base = links[first].bearing;
    int32_t twist = 0;
    for (int i = 0; i < count; i++)
        twist += bearing_turn(base + i * FULL_TURN / arms, links[(first + i) % count].bearing);
    for (int i = 0; i < count; i++)
        links[(first + i) % count].aim = base + i * FULL_TURN / arms + twist / count;
}

void mesh_aim(Mesh *mesh)
{
    for (Post *post = mesh->posts; post < mesh->posts + mesh->count; post++) {
        for (Link *link = post->links; link < post->links + post->link_count; link++)
            link->bearing = spot_bearing(spot_subtract(mesh->posts[link->to].spot, post->spot));
        if (!post_is_inner(post))
            aim_from_border(mesh->border, post);
        else if (post->link_count)
            aim_inside(post);
    }
}
