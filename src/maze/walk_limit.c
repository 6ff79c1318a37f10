/* A blind walk crosses a grid in about as many steps as its cells times its electrical resistance.
 * That is estimated by cutting the grid into layers, by distance from the entrance: along the worst
 * branch, each layer adds one over its width. */
#include "maze/walk_limit.h"

#include <stdlib.h>

#include "base/stop.h"
#include "grid/sets.h"

enum {
    OHM = 1 << 16,
    BROAD_GRID = 40 * OHM, /* no grid as broad as it is long has more, and none is refused */
    MOST_STEPS = 400000000,
};

typedef struct {
    uint32_t depth;      /* from 1 */
    uint32_t width;      /* of a branch, in the layer at hand */
    uint64_t resistance; /* of a branch, beyond that layer */
} Tally;

typedef struct {
    const Grid *grid;
    uint32_t *order;    /* the cells, nearest first */
    uint32_t *branches; /* sets of cells that are joined without going nearer */
    Tally *tallies;     /* per cell; a branch's are with its first */
} Layers;

static uint32_t neighbour(const Grid *grid, uint32_t cell, uint32_t side)
{
    return grid_across(grid, grid_sides(grid, cell)[side], cell);
}

static void find_depths(const Layers *layers)
{
    const Grid *grid = layers->grid;
    layers->order[0] = grid->walls[grid->entrance].cells[0];
    layers->tallies[layers->order[0]].depth = 1;
    for (uint32_t done = 0, reached = 1; done < reached && !stop_wanted_at(done); done++) {
        const uint32_t cell = layers->order[done];
        for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
            const uint32_t next = neighbour(grid, cell, i);
            if (next != GRID_NONE && !layers->tallies[next].depth) {
                layers->tallies[next].depth = layers->tallies[cell].depth + 1;
                layers->order[reached++] = next;
            }
        }
    }
}

static Tally *branch_of(const Layers *layers, uint32_t cell)
{
    return &layers->tallies[sets_find(layers->branches, cell)];
}

static void join_outward(const Layers *layers, uint32_t cell)
{
    for (uint32_t i = 0; i < grid_side_count(layers->grid, cell); i++) {
        const uint32_t next = neighbour(layers->grid, cell, i);
        if (next == GRID_NONE || layers->tallies[next].depth < layers->tallies[cell].depth)
            continue;
        const uint64_t a = branch_of(layers, cell)->resistance;
        const uint64_t b = branch_of(layers, next)->resistance;
        sets_join(layers->branches, cell, next);
        branch_of(layers, cell)->resistance = a > b ? a : b;
    }
}

static void add_layer(const Layers *layers, const uint32_t *cells, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        join_outward(layers, cells[i]);
    for (uint32_t i = 0; i < count; i++)
        branch_of(layers, cells[i])->width++;
    for (uint32_t i = 0; i < count; i++) {
        Tally *branch = branch_of(layers, cells[i]);
        branch->resistance += branch->width ? OHM / branch->width : 0;
        branch->width = 0;
    }
}

static uint64_t measure_resistance(const Layers *layers)
{
    find_depths(layers);
    const uint32_t *order = layers->order;
    for (uint32_t end = layers->grid->cell_count; end > 0 && !stop_has_come();) {
        uint32_t first = end - 1;
        while (first > 0 &&
               layers->tallies[order[first - 1]].depth == layers->tallies[order[first]].depth)
            first--;
        add_layer(layers, &order[first], end - first);
        end = stop_wanted_after(end - first) ? 0 : first;
    }
    return branch_of(layers, order[0])->resistance;
}

bool walk_limit_count(const Style *style, const Grid *grid, uint32_t *mazes, Error *error)
{
    *mazes = UINT32_MAX;
    if (!style || !style->wanders)
        return true;

    const uint32_t cells = grid->cell_count;
    const Layers layers = {grid, calloc(cells, sizeof(uint32_t)), sets_create(cells),
                           calloc(cells, sizeof(Tally))};
    const bool ready = layers.order && layers.branches && layers.tallies;
    const uint64_t resistance = ready ? measure_resistance(&layers) : 0;
    free(layers.order);
    free(layers.branches);
    free(layers.tallies);
    if (resistance > BROAD_GRID)
        *mazes = (uint32_t)(MOST_STEPS / (resistance / OHM * cells));
    return (ready && !stop_has_come()) || error_gave_up(error);
}

bool walk_limit_refuse(const Style *style, Error *error)
{
    return error_option(error, "style",
                        "the %s style walks at random, and would take far too long on so thin a "
                        "maze; try --style kruskal, which looks much the same",
                        style->name);
}
