#include "figure/walls.h"

#include <stdlib.h>
#include <string.h>

#include "figure/chains.h"

/* A line along one side of the corridor that a tunnel passes under, `depth` points into the
 * tunnel's mouth and `reach` points either way. */
static void add_bridge_line(Page *page, const Maze *maze, const Fit *fit, size_t mouth,
                            double depth, double reach)
{
    const Tunnel *tunnel = &maze->tunnels[mouth / 2];
    const Point middle = fit_point(fit, grid_centre(maze->grid, tunnel->under));
    const Point end = fit_point(fit, grid_centre(maze->grid, tunnel->ends[mouth % 2]));
    const Point outward = point_unit(point_subtract(end, middle));
    const Point edge = point_along(middle, outward, fit->scale / 2 - fit->inset + depth);
    page_move(page, point_along(edge, point_right(outward), -reach));
    page_line(page, point_along(edge, point_right(outward), reach));
}

static void stroke_bridges(Page *page, const Maze *maze, const Fit *fit, double depth, double reach,
                           Pen pen)
{
    for (size_t mouth = 0; mouth < 2 * (size_t)maze->tunnel_count; mouth++) {
        add_bridge_line(page, maze, fit, mouth, depth, reach);
        if (page_path_is_long(page))
            page_stroke(page, pen);
    }
    page_stroke(page, pen);
}

/* Bands that pale with distance, so that the passage seems to slope down under the bridge. */
static void shade_mouths(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    const int bands = (int)CLAMP(2 * fit->inset / fmax(look->thinnest_line, 1), 1, 6);
    for (int band = bands - 1; band >= 0; band--) {
        const double paleness = 0.62 + 0.36 * (band + 0.5) / bands;
        Pen pen = look_pen(look, color_mix(look->wall_color, COLOR_WHITE, paleness),
                           2 * fit->inset / bands);
        pen.sharp = true;
        stroke_bridges(page, maze, fit, (band + 0.5) * pen.width, (fit->scale - pen.width) / 2,
                       pen);
    }
}

/* Woven walls are hollow: a wide stroke with a paler one inside it. That insets every corridor,
 * which leaves room to show a tunnel's mouth, in the shadow of the corridor above it. */
static void draw_woven(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    const Grid *grid = maze->grid;
    uint8_t *open = malloc(grid->wall_count);
    if (!open) {
        page->out_of_memory = true;
        return;
    }
    memcpy(open, maze->open, grid->wall_count);
    for (size_t mouth = 0; mouth < 2 * (size_t)maze->tunnel_count; mouth++) {
        const Tunnel *tunnel = &maze->tunnels[mouth / 2];
        open[grid_wall_between(grid, tunnel->under, tunnel->ends[mouth % 2])] = true;
    }

    const Color ink = look->wall_color;
    const Pen core = {color_mix(ink, COLOR_WHITE, 0.85), .width = 2 * fit->inset - fit->wall};
    shade_mouths(page, maze, fit, look);
    chains_stroke(page, grid, open, fit, (Pen){ink, .width = 2 * fit->inset + fit->wall});
    if (core.width >= look->thinnest_line)
        chains_stroke(page, grid, open, fit, core);
    stroke_bridges(page, maze, fit, 0, fit->scale / 2, (Pen){ink, .width = fit->wall});
    free(open);
}

void walls_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    if (fit->inset > 0) {
        draw_woven(page, maze, fit, look);
        return;
    }
    /* Square ends meet cleanly only at right angles. There they are also quicker to write. */
    Pen pen = {look->wall_color, fit->wall, .sharp = maze->grid->spec.tiling == &tiling_square};
    chains_stroke(page, maze->grid, maze->open, fit, pen);
    pen.width = fit->rim;
    if (fit->rim > fit->wall)
        chains_stroke_border(page, maze->grid, maze->open, fit, pen);
}
