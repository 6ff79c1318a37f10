/* Eller's algorithm: join some neighbours within a row, then carry every piece down into the next
 * row at least once. The last row joins all that is left. */
#include <stdlib.h>

#include "grid/sets.h"
#include "styles/carving.h"

static void join_across(Carving *carving, GridSize size, uint32_t y)
{
    for (uint32_t x = 0; x + 1 < size.columns; x++) {
        const uint32_t cell = y * size.columns + x;
        if ((y + 1 == size.rows || random_coin(&carving->random)) &&
            sets_join(carving->list, cell, cell + 1))
            carving_turn(carving, carving_wall(carving, x, y, SIDE_RIGHT));
    }
}

/* `chances` counts, for each piece that has not gone down yet, its cells to come in this row. */
static void join_down(Carving *carving, GridSize size, uint32_t y, uint32_t *chances)
{
    uint32_t *pieces = carving->list;
    const uint32_t first = y * size.columns;
    for (uint32_t x = 0; x < size.columns; x++)
        chances[sets_find(pieces, first + x)]++;
    for (uint32_t x = 0; x < size.columns; x++) {
        uint32_t *left = &chances[sets_find(pieces, first + x)];
        if (*left == 1 || random_coin(&carving->random)) {
            sets_join(pieces, first + x, first + x + size.columns);
            carving_turn(carving, carving_wall(carving, x, y, SIDE_BOTTOM));
            *left = 0;
        } else if (*left > 0) {
            --*left;
        }
    }
}

static bool carve(Carving *carving)
{
    const GridSize size = carving_size(carving);
    uint32_t *chances = calloc(carving->grid->cell_count, sizeof *chances);
    if (!chances)
        return false;

    sets_reset(carving->list, carving->grid->cell_count);
    for (uint32_t y = 0; y < size.rows; y++) {
        join_across(carving, size, y);
        if (y + 1 < size.rows)
            join_down(carving, size, y, chances);
    }
    free(chances);
    return true;
}

const Style style_eller = {
    .id = 9,
    .name = "eller",
    .description = "made one row at a time; square only",
    .needs_rectangle = true,
    .carve = carve,
};
