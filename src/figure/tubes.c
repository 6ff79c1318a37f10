#include "figure/tubes.h"

#include <stdlib.h>

#include "base/stop.h"

typedef struct {
    Page *page;
    const Grid *grid;
    const Fit *fit;
    bool *is_left;      /* per wall: a road crosses it, and is not yet drawn */
    uint8_t *ways_left; /* per cell: how many of its walls are so */
} Tubes;

static Point middle_of(const Tubes *tubes, uint32_t cell)
{
    return fit_point(tubes->fit, grid_centre(tubes->grid, cell));
}

static uint32_t any_way_left(const Tubes *tubes, uint32_t cell)
{
    const uint32_t *side = grid_sides(tubes->grid, cell);
    while (!tubes->is_left[*side])
        side++;
    return *side;
}

/* Goes straight on as far as it can, and returns the cell where it stops. */
static uint32_t run_from(const Tubes *tubes, uint32_t cell)
{
    uint32_t wall = any_way_left(tubes, cell);
    while (tubes->is_left[wall]) {
        tubes->is_left[wall] = false;
        tubes->ways_left[cell]--;
        cell = grid_across(tubes->grid, wall, cell);
        tubes->ways_left[cell]--;
        wall = grid_side_after(tubes->grid, cell, wall, 2);
    }
    return cell;
}

static void follow(const Tubes *tubes, uint32_t cell, Pen pen)
{
    page_move(tubes->page, middle_of(tubes, cell));
    while (tubes->ways_left[cell] > 0) {
        cell = run_from(tubes, cell);
        page_line(tubes->page, middle_of(tubes, cell));
    }
    if (page_path_is_long(tubes->page))
        page_stroke(tubes->page, pen);
}

/* Lines start first from the cells where one must end, which makes them fewest. */
static void stroke_roads(const Tubes *tubes, const Maze *maze, Pen pen)
{
    const Grid *grid = tubes->grid;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        tubes->is_left[wall] = maze->open[wall] && !grid_is_border(grid, wall);
        for (int i = 0; tubes->is_left[wall] && i < 2; i++)
            tubes->ways_left[grid->walls[wall].cells[i]]++;
    }
    for (int loops = 0; loops < 2; loops++)
        for (uint32_t cell = 0; cell < grid->cell_count && !stop_wanted_at(cell); cell++)
            if (loops ? tubes->ways_left[cell] > 0 : tubes->ways_left[cell] % 2)
                follow(tubes, cell, pen);
    page_stroke(tubes->page, pen);
}

/* Out through each door, and `beyond` it by so many points. */
static void stroke_porches(const Tubes *tubes, const Geometry *geometry, double beyond, Pen pen)
{
    for (int i = 0; i < 2; i++) {
        const uint32_t door = geometry->doors[i];
        if (door == GRID_NONE)
            continue;
        const Knot end = knot_ahead(geometry_door(geometry, door), beyond / tubes->fit->scale);
        page_move(tubes->page, middle_of(tubes, tubes->grid->walls[door].cells[0]));
        page_line(tubes->page, fit_point(tubes->fit, end.at));
    }
    pen.butt = true;
    page_stroke(tubes->page, pen);
}

void tubes_paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    const Grid *grid = geometry->grid;
    const Tubes tubes = {page, grid, fit, calloc(grid->wall_count, sizeof(bool)),
                         calloc(grid->cell_count, sizeof(uint8_t))};
    const Pen edges = {look->wall_color, .width = fit->road + 2 * fit->wall};
    const Pen surface = {look->has_floor ? look->floor_color : COLOR_WHITE, .width = fit->road};
    if (tubes.is_left && tubes.ways_left) {
        stroke_roads(&tubes, geometry->maze, edges);
        stroke_porches(&tubes, geometry, fit->porch, edges);
        stroke_roads(&tubes, geometry->maze, surface);

        /* A little longer, or a hairline of ink would close the road. */
        stroke_porches(&tubes, geometry, fit->porch + fit->wall / 2, surface);
    } else {
        page->out_of_memory = true;
    }
    free(tubes.is_left);
    free(tubes.ways_left);
}
