/* A silhouette's posts while they are fitted to its outline. Inner posts go anywhere, and stakes
 * slide along their loops. Both are nodes, numbered as in Rim. */
#ifndef FIGURE_MESH_H
#define FIGURE_MESH_H

#include "figure/geometry.h"
#include "figure/rim.h"

typedef struct {
    Geometry *geometry;
    Rim rim;
    Point *posts;
} Mesh;

/* NULL for an inner post. */
static inline Stake *mesh_stake(const Mesh *mesh, End end)
{
    const uint32_t node = mesh->rim.nodes[end], posts = mesh->geometry->grid->post_count;
    return node < posts ? NULL : rim_stake(&mesh->rim, node - posts);
}

static inline Point mesh_at(const Mesh *mesh, End end)
{
    const Stake *stake = mesh_stake(mesh, end);
    return stake ? loop_at(stake->loop, stake->place) : mesh->posts[mesh->rim.nodes[end]];
}

/* Whether an inner wall is the only one of the cell that lies to the right of this end. */
static inline bool mesh_closes_ear(const Mesh *mesh, End side)
{
    const Stake *from = mesh_stake(mesh, side), *stake = mesh_stake(mesh, side ^ 1);
    if (!from || !stake)
        return false;
    do
        stake = rim_stake(&mesh->rim, stake->after);
    while (!stake->is_junction);
    return stake == from;
}

/* Spaces the stakes evenly, and lets the inner posts follow them. False when out of memory. */
bool mesh_spread(Mesh *mesh);

/* Makes each door this wide, and moves it off any corner that its cell has room to spare. */
void mesh_place_doors(Mesh *mesh, double width);

/* Pushes apart whatever is closer than this across a passage. The outline yields least.
 * False when out of memory. */
bool mesh_widen(Mesh *mesh, double opening);

#endif
