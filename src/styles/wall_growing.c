/* From a post that is in no wall yet, a wall wanders without touching itself until it meets an
 * older wall. One that traps itself in its own spiral backs up and branches. */
#include <stdlib.h>

#include "grid/post_graph.h"
#include "styles/carving.h"

enum { LOOK_AHEAD = 8 };

typedef struct {
    Carving *carving;
    PostGraph graph;
    uint8_t *marks;  /* per node; the growing wall's are pending */
    uint32_t *grown; /* the growing wall's nodes */
    uint32_t *trail; /* those to back up to */
} Growth;

/* An edge that does not lead back to the growing wall, or NULL. A hole has any number of edges. */
static const Edge *pick_edge(Growth *growth, uint32_t node)
{
    const Edge *edges = &growth->graph.edges[growth->graph.first_edge[node]];
    const uint32_t degree = growth->graph.first_edge[node + 1] - growth->graph.first_edge[node];
    uint32_t count = 0;
    for (uint32_t i = 0; i < degree; i++)
        count += growth->marks[edges[i].node] != MARK_PENDING;
    if (count == 0)
        return NULL;

    for (uint32_t left = 1 + random_below(&growth->carving->random, count); left > 0; edges++)
        left -= growth->marks[edges->node] != MARK_PENDING;
    return edges - 1;
}

static void grow_wall(Growth *growth, uint32_t node)
{
    uint32_t depth = 0, length = 0;
    while (growth->marks[node] == MARK_UNSEEN) {
        growth->marks[node] = MARK_PENDING;
        growth->grown[length++] = node;
        const Edge *edge;
        while (!(edge = pick_edge(growth, node)))
            node = growth->trail[--depth];
        growth->trail[depth++] = node;
        carving_turn(growth->carving, edge->wall);
        node = edge->node;
    }
    while (length > 0)
        growth->marks[growth->grown[--length]] = MARK_JOINED;
}

static void grow_walls(Growth *growth, uint32_t *order, uint32_t post_count)
{
    const uint32_t *first = growth->graph.first_edge;
    uint32_t count = 0;
    for (uint32_t node = 0; node < post_count; node++)
        if (first[node] < first[node + 1])
            order[count++] = node;

    growth->marks[growth->graph.rim] = MARK_JOINED;
    random_shuffle(&growth->carving->random, order, count);
    for (uint32_t i = 0; i < count && carving_goes_on(growth->carving); i++) {
        /* On a poster, most of the time would go on waiting for memory. */
        if (i + 2 * LOOK_AHEAD < count) {
            __builtin_prefetch(&first[order[i + 2 * LOOK_AHEAD]]);
            __builtin_prefetch(&growth->graph.edges[first[order[i + LOOK_AHEAD]]]);
        }
        grow_wall(growth, order[i]);
    }
}

static bool carve(Carving *carving)
{
    const uint32_t count = carving->grid->post_count;
    Growth growth = {.carving = carving,
                     .marks = calloc(count, 1),
                     .grown = calloc(count, sizeof(uint32_t)),
                     .trail = calloc(count, sizeof(uint32_t))};
    uint32_t *order = calloc(count, sizeof *order);
    const bool ready = growth.marks && growth.grown && growth.trail && order &&
                       post_graph_build(carving->grid, &growth.graph);
    if (ready)
        grow_walls(&growth, order, count);
    post_graph_clear(&growth.graph);
    free(growth.marks);
    free(growth.grown);
    free(growth.trail);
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
