#include "grid/post_graph.h"

#include <stdlib.h>

#include "grid/sets.h"

static void merge_borders(const Grid *grid, uint32_t *nodes)
{
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (grid_is_border(grid, wall))
            sets_join(nodes, grid->walls[wall].posts[0], grid->walls[wall].posts[1]);
    for (uint32_t post = 0; post < grid->post_count; post++)
        nodes[post] = sets_find(nodes, post);
}

/* A counting sort. A wall within one node could only cut the maze in two, and is left out. */
static void list_edges(const Grid *grid, const uint32_t *nodes, PostGraph *graph)
{
    uint32_t *first = graph->first_edge;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        const uint32_t a = nodes[grid->walls[wall].posts[0]], b = nodes[grid->walls[wall].posts[1]];
        first[a] += a != b;
        first[b] += a != b;
    }
    for (uint32_t node = 0; node < grid->post_count; node++)
        first[node + 1] += first[node];
    for (uint32_t wall = grid->wall_count; wall-- > 0;) {
        const uint32_t a = nodes[grid->walls[wall].posts[0]], b = nodes[grid->walls[wall].posts[1]];
        if (a != b) {
            graph->edges[--first[a]] = (Edge){wall, b};
            graph->edges[--first[b]] = (Edge){wall, a};
        }
    }
}

bool post_graph_build(const Grid *grid, PostGraph *graph)
{
    uint32_t *nodes = sets_create(grid->post_count);
    graph->first_edge = calloc(grid->post_count + 1, sizeof(uint32_t));
    graph->edges = malloc(2 * sizeof(Edge) * grid->wall_count);
    const bool ready = nodes && graph->first_edge && graph->edges;
    if (ready) {
        merge_borders(grid, nodes);
        list_edges(grid, nodes, graph);
        graph->rim = nodes[grid->walls[grid->entrance].posts[0]];
    }
    free(nodes);
    return ready;
}

void post_graph_clear(PostGraph *graph)
{
    free(graph->first_edge);
    free(graph->edges);
    *graph = (PostGraph){NULL, NULL, 0};
}
