#include "lesson/plot.h"

#include <stdlib.h>

unsigned plot_neighbours(const Plot *plot, uint32_t cell, uint32_t neighbours[MAX_SIDES])
{
    const Grid *grid = plot->grid;
    unsigned count = 0;
    for (uint32_t side = grid->first_side[cell]; side < grid->first_side[cell + 1]; side++) {
        neighbours[count] = grid_across(grid, grid->sides[side], cell);
        count += neighbours[count] != GRID_NONE;
    }
    return count;
}

bool plot_lay(Plot *plot, Error *error)
{
    plot->cells = calloc(plot->grid->cell_count, sizeof *plot->cells);
    if (!plot->cells)
        return error_no_memory(error);
    const bool laid = plot_route(plot, error) &&
                      (lesson_is_quiz(plot->lesson) ? plot_quiz : plot_field)(plot, error);
    free(plot->cells);
    return laid && (!plot->labels->out_of_memory || error_no_memory(error));
}
