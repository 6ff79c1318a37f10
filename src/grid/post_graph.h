/* The grid's other view: posts as nodes, and the inner walls as edges between them.
 *
 * A spanning tree of this graph is the set of walls that a perfect maze keeps. The rim stands
 * already, so all its posts are one node; so are the posts round each hole. */
#ifndef GRID_POST_GRAPH_H
#define GRID_POST_GRAPH_H

#include "grid/grid.h"

typedef struct {
    const Grid *grid;
    uint32_t *nodes;      /* per post: its node, which is named by the lowest of its posts */
    uint32_t *first_edge; /* node n has edges[first_edge[n]] up to edges[first_edge[n + 1]] */
    uint32_t *edges;      /* walls */
    uint32_t rim;         /* a node */
} PostGraph;

/* False when out of memory. Clear it either way. */
bool post_graph_build(const Grid *grid, PostGraph *graph);
void post_graph_clear(PostGraph *graph);

/* The node at the other end of one of `node`'s walls. */
static inline uint32_t post_graph_along(const PostGraph *graph, uint32_t wall, uint32_t node)
{
    const uint32_t *posts = graph->grid->walls[wall].posts;
    return graph->nodes[posts[0]] ^ graph->nodes[posts[1]] ^ node;
}

#endif
