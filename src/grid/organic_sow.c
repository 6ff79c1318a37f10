/* Sets posts along the border, and then in ring after ring inside it, as a tree grows but inward.
 * Each post of a ring sows one straight ahead, so the rings line up. Where a ring shrinks two posts
 * become one, where it swells one is put between, and where two rings meet they end in a seam. */
#include <stdlib.h>

#include "grid/organic_mesh.h"

enum { LEAST_LOOP_POSTS = 3, NOTCH_TURN = 40 * DEGREE };

/* Of the posts on the border, in hundredths. */
static const int spacings[SOWING_VARIANTS] = {100, 92, 106, 86, 96, 89, 103, 83};

#define CROWDED HUNDREDTHS(72) /* no post is sown nearer to another */
#define SPARSE HUNDREDTHS(146) /* a wider gap in a ring gets a post */
#define RING_REACH HUNDREDTHS(190)
#define NOTCH_REACH HUNDREDTHS(30)

typedef struct {
    Mesh *mesh;
    Spot *headings;           /* per post; none in a seam */
    uint32_t *followers;      /* per post: the next in its ring, or GRID_NONE */
    uint32_t ring, next_ring; /* their first posts */
} Sower;

static int32_t notch_depth(const Border *border, uint32_t point)
{
    return -bearing_turn(spot_bearing(border_chord(border, point, -NOTCH_REACH)) + HALF_TURN,
                         spot_bearing(border_chord(border, point, NOTCH_REACH)));
}

/* A sharp inward corner, from which a wall looks natural. */
static bool is_notch(const Border *border, uint32_t point)
{
    const int32_t depth = notch_depth(border, point);
    if (depth < NOTCH_TURN)
        return false;
    for (int64_t away = 1; away * border->step < CROWDED; away++)
        if (notch_depth(border, border_after(border, point, away)) > depth ||
            notch_depth(border, border_after(border, point, -away)) >= depth)
            return false;
    return true;
}

/* Spaces posts evenly from a point up to, but not on, the one `steps` further. */
static void sow_stretch(Mesh *mesh, uint32_t from, int64_t steps, int64_t spacing, int64_t least)
{
    const Border *border = mesh->border;
    const int64_t count =
        integer_clamp((steps * border->step + spacing / 2) / spacing, least, steps);
    for (int64_t i = 0; i < count; i++) {
        const uint32_t point = border_after(border, from, steps * i / count);
        mesh_add(mesh, border->points[point].spot, point);
    }
}

static void sow_between_notches(Mesh *mesh, uint32_t first, int64_t spacing)
{
    const Border *border = mesh->border;
    const uint32_t end = first + border->points[first].count;
    uint32_t opening = GRID_NONE, last = GRID_NONE;
    for (uint32_t point = first; point < end; point++) {
        if (!is_notch(border, point) || !mesh_has_room_at(mesh, point))
            continue;
        if (last == GRID_NONE)
            opening = point;
        else
            sow_stretch(mesh, last, point - last, spacing, 1);
        last = point;
    }
    if (last != GRID_NONE)
        sow_stretch(mesh, last, end - last + opening - first, spacing, 1);
}

static void sow_loop(Sower *sower, uint32_t first, unsigned variant)
{
    Mesh *mesh = sower->mesh;
    const Border *border = mesh->border;
    const int64_t steps = border->points[first].count, spacing = HUNDREDTHS(spacings[variant]);
    const uint32_t start = mesh->count;
    if (steps * border->step > 5 * SPOT_UNIT)
        sow_between_notches(mesh, first, spacing);
    if (mesh->count < start + LEAST_LOOP_POSTS) {
        mesh->count = start;
        sow_stretch(mesh, border_after(border, first, variant * steps / 11), steps, spacing,
                    steps * border->step > 2 * SPOT_UNIT ? 4 : LEAST_LOOP_POSTS);
    }
    for (uint32_t i = start; i < mesh->count; i++) {
        Post *post = &mesh->posts[i];
        post->link_count = 2;
        post->links[0].to = sower->followers[i] = i + 1 < mesh->count ? i + 1 : start;
        post->links[1].to = i > start ? i - 1 : mesh->count - 1;
        const Spot along = spot_subtract(border_chord(border, post->point, SPOT_UNIT / 2),
                                         border_chord(border, post->point, -SPOT_UNIT / 2));
        sower->headings[i] = spot_resize(spot_right(along), SPOT_UNIT);
    }
}

static bool is_well_inside(const Border *border, Spot spot)
{
    const BorderPoint *nearest = border_nearest(border, spot, 2 * CROWDED);
    return !nearest || (border_faces(nearest, spot) &&
                        !spot_is_within(nearest->spot, spot, ORGANIC_GAP + HUNDREDTHS(4)));
}

static void merge(Sower *sower, uint32_t post, Spot spot, Spot heading)
{
    Spot *held = &sower->headings[post];
    const bool collides = spot_dot(*held, heading) <= 0;
    *held = collides ? (Spot){0, 0} : spot_resize(spot_add(*held, heading), SPOT_UNIT);
    sower->mesh->posts[post].spot = spot_between(sower->mesh->posts[post].spot, spot, 1, 2);
}

/* False if an older ring or the border is in the way. */
static bool sow_at(Sower *sower, Spot spot, Spot heading)
{
    Mesh *mesh = sower->mesh;
    const uint32_t rival = mesh_nearest(mesh, spot, CROWDED, GRID_NONE);
    if (rival < sower->next_ring || !is_well_inside(mesh->border, spot))
        return false;
    if (rival != GRID_NONE)
        merge(sower, rival, spot, heading);
    else if (mesh_add(mesh, spot, GRID_NONE)) {
        sower->headings[mesh->count - 1] = heading;
        bins_add(&mesh->bins, mesh->count - 1, spot);
    }
    return true;
}

/* Rings are a little wider in some places than in others, which makes them wander like the grain
 * of wood. The first keeps to the border. */
static int64_t ring_width(const Sower *sower, Spot spot)
{
    if (sower->ring == 0)
        return SPOT_UNIT;
    const uint32_t x = (uint32_t)llabs(spot.x >> 10), y = (uint32_t)llabs(spot.y >> 10);
    return HUNDREDTHS(98) + spot_polar(HUNDREDTHS(11), 5 * x + 2 * y, 3700).x +
           spot_polar(HUNDREDTHS(11), 5 * y + 3 * (4100 - x % 4100), 4100).x;
}

static void sow_ahead(Sower *sower, Spot from, Spot heading)
{
    const Spot step = spot_scale(heading, ring_width(sower, from), SPOT_UNIT);
    if (!sow_at(sower, spot_add(from, step), heading))
        sow_at(sower, spot_add(from, spot_resize(step, CROWDED + HUNDREDTHS(4))), heading);
}

static void sow_ring(Sower *sower)
{
    const Post *posts = sower->mesh->posts;
    for (uint32_t i = sower->ring; i < sower->next_ring; i++) {
        const Spot here = posts[i].spot, heading = sower->headings[i];
        if (heading.x == 0 && heading.y == 0)
            continue;
        sow_ahead(sower, here, heading);
        const uint32_t next = sower->followers[i];
        if (next != GRID_NONE &&
            !spot_is_within(spot_add(here, heading),
                            spot_add(posts[next].spot, sower->headings[next]), SPARSE))
            sow_ahead(sower, spot_between(here, posts[next].spot, 1, 2),
                      spot_resize(spot_add(heading, sower->headings[next]), SPOT_UNIT));
    }
}

/* The nearest post of the ring that is roughly abreast, on the left, and heads the same way. */
static uint32_t find_follower(const Sower *sower, uint32_t post)
{
    const Mesh *mesh = sower->mesh;
    const Spot here = mesh->posts[post].spot, heading = sower->headings[post];
    uint32_t follower = GRID_NONE;
    int64_t least = RING_REACH * RING_REACH;
    for (Nearby near = bins_near(&mesh->bins, here, RING_REACH); nearby_next(&near);) {
        if (near.index < sower->ring)
            continue;
        const Spot step = spot_subtract(mesh->posts[near.index].spot, here);
        if (spot_dot(step, step) < least && spot_dot(heading, sower->headings[near.index]) > 0 &&
            spot_cross(step, heading) > llabs(spot_dot(step, heading))) {
            least = spot_dot(step, step);
            follower = near.index;
        }
    }
    return follower;
}

/* Turns each heading square to its ring. */
static void join_ring(Sower *sower)
{
    const Post *posts = sower->mesh->posts;
    Spot *headings = sower->headings;
    for (uint32_t i = sower->ring; i < sower->next_ring; i++)
        sower->followers[i] = find_follower(sower, i);
    for (uint32_t i = sower->ring; i < sower->next_ring; i++) {
        const uint32_t next = sower->followers[i];
        if (next == GRID_NONE)
            continue;
        const Spot square = spot_right(spot_subtract(posts[next].spot, posts[i].spot));
        headings[i] = spot_add(headings[i], square);
        headings[next] = spot_add(headings[next], square);
    }
    for (uint32_t i = sower->ring; i < sower->next_ring; i++)
        headings[i] = spot_resize(headings[i], SPOT_UNIT);
}

static void sow(Sower *sower, unsigned variant)
{
    Mesh *mesh = sower->mesh;
    const Border *border = mesh->border;
    for (uint32_t first = 0; first < border->count; first += border->points[first].count)
        sow_loop(sower, first, variant);
    mesh_sort(mesh);
    mesh->border_count = sower->next_ring = mesh->count;
    while (sower->ring < sower->next_ring) {
        if (sower->ring > 0)
            join_ring(sower);
        sow_ring(sower);
        sower->ring = sower->next_ring;
        sower->next_ring = mesh->count;
    }
}

bool mesh_sow(Mesh *mesh, unsigned variant)
{
    Sower sower = {mesh, calloc(mesh->capacity, sizeof(Spot)),
                   calloc(mesh->capacity, sizeof(uint32_t)), 0, 0};
    const bool ready = sower.headings && sower.followers;
    if (ready)
        sow(&sower, variant);
    free(sower.headings);
    free(sower.followers);
    return ready;
}

void mesh_fill_voids(Mesh *mesh)
{
    const uint32_t count = mesh->count;
    mesh_sort(mesh);
    for (const Post *post = mesh->posts; post < mesh->posts + count; post++)
        for (unsigned i = 0; i + !post_is_inner(post) < post->link_count; i++) {
            const Spot step = spot_subtract(mesh->posts[post->links[i].to].spot, post->spot);
            const Spot spot = spot_add(spot_add(post->spot, spot_scale(step, 1, 2)),
                                       spot_resize(spot_right(step), CROWDED + HUNDREDTHS(2)));
            if (mesh_nearest(mesh, spot, CROWDED + HUNDREDTHS(4), GRID_NONE) == GRID_NONE &&
                is_well_inside(mesh->border, spot) && mesh_add(mesh, spot, GRID_NONE))
                bins_add(&mesh->bins, mesh->count - 1, spot);
        }
}
