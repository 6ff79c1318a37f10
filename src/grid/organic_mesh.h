/* An organic grid while it is made: posts that can still move, and the links between them, which
 * become walls. */
#ifndef GRID_ORGANIC_MESH_H
#define GRID_ORGANIC_MESH_H

#include "grid/organic_border.h"

enum { MOST_LINKS = 7, SOWING_VARIANTS = 8 };

typedef struct {
    uint32_t to;
    int32_t bearing; /* of the other post, or of the border where the link follows it */
    int32_t aim;     /* the bearing at which the wall would best leave this post */
    int32_t slack;   /* how far it may bow to either side and leave every corridor open */
    uint32_t wall;   /* in the finished grid, plus one */
} Link;

/* Its links go clockwise. On the border the first and the last follow it, forward and back. */
typedef struct {
    Spot spot;
    uint32_t point; /* of the border, or GRID_NONE for an inner post */
    uint8_t link_count;
    bool is_gone;
    Link links[MOST_LINKS];
} Post;

typedef struct {
    const Border *border;
    Post *posts; /* those of the border first, loop by loop */
    uint32_t count, border_count, capacity;
    Bins bins; /* of the posts */
} Mesh;

static inline bool post_is_inner(const Post *post)
{
    return post->point == GRID_NONE;
}

static inline bool link_is_inner(const Post *post, unsigned link)
{
    return post_is_inner(post) || (link > 0 && link + 1 < post->link_count);
}

/* False when out of memory; clear it either way. */
bool mesh_start(Mesh *mesh, const Border *border);
void mesh_clear(Mesh *mesh);

/* NULL if the mesh is full. The post is in no bin yet. */
Post *mesh_add(Mesh *mesh, Spot spot, uint32_t point);

/* Puts the posts into their bins afresh. */
void mesh_sort(Mesh *mesh);

/* The nearest other post within reach, or GRID_NONE. */
uint32_t mesh_nearest(const Mesh *mesh, Spot spot, int64_t reach, uint32_t except);

/* Whether a corridor fits beside this point of the border, so that a wall may end there. */
bool mesh_has_room_at(const Mesh *mesh, uint32_t point);

/* Which link of the post at its other end an inner link is. */
unsigned mesh_link_back(const Mesh *mesh, uint32_t post, unsigned link);

/* Sets every link's bearing and aim by where the posts are now. */
void mesh_aim(Mesh *mesh);

/* The stages, in order. `variant` spaces the posts along the border. False means giving up. */
bool mesh_sow(Mesh *mesh, unsigned variant);
bool mesh_link(Mesh *mesh);
bool mesh_relax(Mesh *mesh, unsigned passes);
void mesh_fill_voids(Mesh *mesh);
Outcome mesh_to_grid(Mesh *mesh, Grid *grid);

#endif
