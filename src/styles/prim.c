/* Prim's algorithm: the maze spreads from one cell, taking in a random cell of its frontier. */
#include "styles/carving.h"

/* Returns the frontier's new size. */
static uint32_t extend_frontier(Carving *carving, uint32_t cell, uint32_t size)
{
    const Grid *grid = carving->grid;
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t next = grid_across(grid, grid_sides(grid, cell)[i], cell);
        if (*carving_mark(carving, next) == MARK_UNSEEN) {
            *carving_mark(carving, next) = MARK_PENDING;
            carving->list[size++] = next;
        }
    }
    return size;
}

static bool carve(Carving *carving)
{
    uint32_t *frontier = carving->list;
    uint32_t size = extend_frontier(carving, carving_begin(carving), 0);
    while (size > 0 && carving_goes_on(carving)) {
        const uint32_t chosen = random_below(&carving->random, size);
        const uint32_t cell = frontier[chosen];
        frontier[chosen] = frontier[--size];
        carving_attach(carving, cell);
        size = extend_frontier(carving, cell, size);
    }
    return true;
}

const Style style_prim = {
    .id = 4,
    .name = "prim",
    .description = "bushy, with the most dead ends and a short route",
    .carve = carve,
};
