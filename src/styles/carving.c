#include "styles/carving.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void start_walls(Carving *carving, const Style *style)
{
    const Grid *grid = carving->grid;
    memset(carving->open, false, grid->wall_count);
    for (uint32_t wall = 0; style->builds_walls && wall < grid->wall_count; wall++)
        carving->open[wall] = !grid_is_border(grid, wall);
}

bool carving_run(Carving *carving, const Style *style)
{
    const uint32_t cells = carving->grid->cell_count;
    carving->marks = calloc(cells + 1, sizeof *carving->marks);
    carving->list = memory_reserve(cells, sizeof *carving->list);
    bool done = carving->marks && carving->list;
    if (done) {
        *carving_mark(carving, GRID_NONE) = MARK_OUTSIDE;
        start_walls(carving, style);
        done = style->carve(carving) && !stop_has_come();
    }
    free(carving->marks);
    free(carving->list);
    carving->marks = NULL;
    carving->list = NULL;
    return done;
}
