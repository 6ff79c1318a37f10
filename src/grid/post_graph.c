#include "grid/post_graph.h"

#include <stdlib.h>

#include "grid/sets.h"

static void merge_borders(PostGraph *graph)
{
    const Grid *grid = graph->grid;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        if (grid_is_border(grid, wall))
            sets_join(graph->nodes, grid->walls[wall].posts[0], grid->walls[wall].posts[1]);
    for (uint32_t post = 0; post < grid->post_count; post++)
        graph->nodes[post] = sets_find(graph->nodes, post);
    graph->rim = graph->nodes[grid->walls[grid->entrance].posts[0]];
}

/* A counting sort. A wall within one node could only cut the maze in two, and is left out. */
static void list_edges(PostGraph *graph)
{
    const Grid *grid = graph->grid;
    uint32_t *first = graph->first_edge;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        const uint32_t a = graph->nodes[grid->walls[wall].posts[0]];
        const uint32_t b = graph->nodes[grid->walls[wall].posts[1]];
        first[a] += a != b;
        first[b] += a != b;
    }
    for (uint32_t node = 0; node < grid->post_count; node++)
        first[node + 1] += first[node];
    for (uint32_t wall = grid->wall_count; wall-- > 0;) {
        const uint32_t a = graph->nodes[grid->walls[wall].posts[0]];
        const uint32_t b = graph->nodes[grid->walls[wall].posts[1]];
        if (a != b)
            graph->edges[--first[a]] = graph->edges[--first[b]] = wall;
    }
}

bool post_graph_build(const Grid *grid, PostGraph *graph)
{
    *graph = (PostGraph){
        .grid = grid,
        .nodes = sets_create(grid->post_count),
        .first_edge = calloc(grid->post_count + 1, sizeof(uint32_t)),
        .edges = malloc(2 * sizeof(uint32_t) * grid->wall_count),
    };
    if (!graph->nodes || !graph->first_edge || !graph->edges)
        return false;
    merge_borders(graph);
    list_edges(graph);
    return true;
}

void post_graph_clear(PostGraph *graph)
{
    free(graph->nodes);
    free(graph->first_edge);
    free(graph->edges);
    *graph = (PostGraph){.grid = NULL};
}
