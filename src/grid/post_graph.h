/* The grid's other view: posts as nodes, and the inner walls as edges between them.
 *
 * A spanning tree of this graph is the set of walls that a perfect maze keeps. The rim stands
 * already, so all its posts are one node; so are the posts round each hole. */
#ifndef GRID_POST_GRAPH_H
#define GRID_POST_GRAPH_H

#include "grid/grid.h"

typedef struct {
    uint32_t wall;
    uint32_t node; /* at its other end */
} Edge;

/* A node has the index of the lowest of its posts. The others are left as nodes with no edges. */
typedef struct {
    uint32_t *first_edge; /* node n has edges[first_edge[n]] up to edges[first_edge[n + 1]] */
    Edge *edges;
    uint32_t rim; /* a node */
} PostGraph;

/* False when out of memory. Clear it either way. */
bool post_graph_build(const Grid *grid, PostGraph *graph);
void post_graph_clear(PostGraph *graph);

#endif
