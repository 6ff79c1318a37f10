/* Dig on while there is fresh ground; then hunt for the first fresh cell beside the maze, join it
 * and dig on from there. A bit for each such cell keeps the hunt from scanning the whole grid. */
#include <stdlib.h>

#include "styles/carving.h"

enum { WORD_BITS = 64 };

typedef struct {
    uint64_t *words;
    uint32_t first; /* no word before this has a bit set */
} Frontier;

static void advance_frontier(Frontier *frontier, const Carving *carving, uint32_t cell)
{
    const Grid *grid = carving->grid;
    frontier->words[cell / WORD_BITS] &= ~(UINT64_C(1) << cell % WORD_BITS);
    for (uint32_t i = 0; i < grid_side_count(grid, cell); i++) {
        const uint32_t next = grid_across(grid, grid_sides(grid, cell)[i], cell);
        if (next == GRID_NONE)
            continue;
        const uint64_t is_fresh = *carving_mark(carving, next) == MARK_UNSEEN;
        frontier->words[next / WORD_BITS] |= is_fresh << next % WORD_BITS;
        frontier->first = next / WORD_BITS < frontier->first ? next / WORD_BITS : frontier->first;
    }
}

static uint32_t hunt(Frontier *frontier)
{
    while (!frontier->words[frontier->first])
        frontier->first++;
    return frontier->first * WORD_BITS + __builtin_ctzll(frontier->words[frontier->first]);
}

static bool carve(Carving *carving)
{
    const uint32_t cells = carving->grid->cell_count;
    Frontier frontier = {calloc(cells / WORD_BITS + 1, sizeof(uint64_t)), 0};
    if (!frontier.words)
        return false;

    uint32_t cell = carving_begin(carving);
    for (uint32_t left = cells - 1; left > 0 && carving_goes_on(carving); left--) {
        advance_frontier(&frontier, carving, cell);
        const uint32_t wall = carving_pick(carving, cell, MARK_UNSEEN);
        if (wall != GRID_NONE) {
            cell = carving_dig(carving, cell, wall);
        } else {
            cell = hunt(&frontier);
            carving_attach(carving, cell);
        }
    }
    free(frontier.words);
    return true;
}

const Style style_hunt_and_kill = {
    .id = 7,
    .name = "hunt-and-kill",
    .description = "long corridors, with more side turnings than digging",
    .carve = carve,
};
