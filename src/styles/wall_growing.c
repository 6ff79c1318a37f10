/* From a post that is in no wall yet, a wall wanders without touching itself until it meets an
 * older wall. One that traps itself in its own spiral backs up and branches. */
#include <stdlib.h>

#include "grid/post_graph.h"
#include "grid/sets.h"
#include "styles/carving.h"

typedef struct {
    Carving *carving;
    PostGraph graph;
    uint32_t *births; /* per node: the number, from 1, of the wall that holds it */
    uint32_t *trail;  /* the nodes to back up to */
} Garden;

static bool is_free_edge(const Garden *garden, uint32_t edge, uint32_t node)
{
    const uint32_t next = post_graph_along(&garden->graph, garden->graph.edges[edge], node);
    return garden->births[next] != garden->births[node];
}

/* A wall from `node` that does not touch the growing one, or GRID_NONE. A hole has any number. */
static uint32_t pick_wall(Garden *garden, uint32_t node)
{
    const uint32_t *first = garden->graph.first_edge;
    uint32_t count = 0;
    for (uint32_t edge = first[node]; edge < first[node + 1]; edge++)
        count += is_free_edge(garden, edge, node);
    if (count == 0)
        return GRID_NONE;

    uint32_t edge = first[node];
    for (uint32_t left = 1 + random_below(&garden->carving->random, count); left > 0; edge++)
        left -= is_free_edge(garden, edge, node);
    return garden->graph.edges[edge - 1];
}

static void grow_wall(Garden *garden, uint32_t node, uint32_t birth)
{
    uint32_t depth = 0;
    while (!garden->births[node]) {
        garden->births[node] = birth;
        uint32_t wall;
        while ((wall = pick_wall(garden, node)) == GRID_NONE)
            node = garden->trail[--depth];
        garden->trail[depth++] = node;
        carving_turn(garden->carving, wall);
        node = post_graph_along(&garden->graph, wall, node);
    }
}

static bool carve(Carving *carving)
{
    const uint32_t count = carving->grid->post_count;
    Garden garden = {.carving = carving,
                     .births = calloc(count, sizeof(uint32_t)),
                     .trail = calloc(count, sizeof(uint32_t))};
    uint32_t *order = sets_create(count);
    const bool ready =
        garden.births && garden.trail && order && post_graph_build(carving->grid, &garden.graph);
    if (ready) {
        garden.births[garden.graph.rim] = 1;
        random_shuffle(&carving->random, order, count);
        for (uint32_t i = 0; i < count; i++)
            grow_wall(&garden, garden.graph.nodes[order[i]], i + 2);
    }
    post_graph_clear(&garden.graph);
    free(garden.births);
    free(garden.trail);
    free(order);
    return ready;
}

const Style style_wall_growing = {
    .id = 2,
    .name = "wall-growing",
    .description = "walls that wander until they meet an older wall",
    .builds_walls = true,
    .carve = carve,
};
