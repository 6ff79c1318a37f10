#include "figure/secret_paint.h"

#include "figure/drawing.h"
#include "figure/trail.h"

/* How far toward the paper's colour. */
static const double SHADE_TINT = 0.22, WALL_TINT = 0.6, BAND_TINT = 0.8;

/* As one path, so that no seam shows between cells. Each straight run is one rectangle. */
static void shade_cells(Page *page, const Figure *figure, const Route *route, Color color)
{
    const Fit *fit = &figure->fit;
    const Grid *grid = figure->geometry.grid;
    const uint32_t *cells = route->cells;
    for (uint32_t first = 0, last = 0; first < route->length; first = ++last) {
        while (last + 1 < route->length &&
               cells[last + 1] - cells[last] == cells[first + 1] - cells[first])
            last++;
        const Point from = fit_point(fit, grid_centre(grid, cells[first]));
        const Point to = fit_point(fit, grid_centre(grid, cells[last]));
        page_rectangle(page,
                       (Box){fmin(from.x, to.x) - fit->scale / 2,
                             fmin(from.y, to.y) - fit->scale / 2, fabs(to.x - from.x) + fit->scale,
                             fabs(to.y - from.y) + fit->scale},
                       0);
    }
    page_fill(page, color);
}

/* The walls step back, and those within the shading go under it. */
static void paint_shaded(Page *page, const Figure *figure, const Route *route)
{
    const Drawing *drawing = look_drawing(&figure->look);
    Look look = figure->look;
    const Color shade =
        look.keeps_colors ? look.answer_color : look_tint(&look, look.wall_color, SHADE_TINT);
    look.wall_color = look_tint(&look, look.wall_color, WALL_TINT);
    drawing->paint(page, &figure->geometry, &figure->fit, &look);
    if (drawing->road > 0 || drawing->sway.height > 0)
        trail_paint(page, &figure->geometry, route, &figure->fit,
                    look_pen(&look, shade, 1.25 * figure->fit.scale));
    else
        shade_cells(page, figure, route, shade);
}

static void paint_banded(Page *page, const Figure *figure, const Route *route)
{
    const Look *look = &figure->look;
    const Color band =
        look_tint(look, look->keeps_colors ? look->answer_color : look->wall_color, BAND_TINT);
    look_drawing(look)->paint(page, &figure->geometry, &figure->fit, look);
    trail_paint(page, &figure->geometry, route, &figure->fit,
                look_pen(look, band, 0.8 * figure->fit.corridor));
}

void secret_paint_answer(Page *page, const Figure *figure, const Route *route)
{
    if (secret_is_drawn(&figure->geometry.maze->recipe.secret))
        paint_shaded(page, figure, route);
    else
        paint_banded(page, figure, route);
}
