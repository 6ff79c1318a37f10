#include "figure/walls.h"

#include "figure/chains.h"
#include "figure/nib.h"

/* How far toward the floor's colour. A pale core among tinted corridors would pass for one. */
static const double CORE_PALENESS = 0.85, CORE_PALENESS_ON_FLOOR = 0.4, SHADOW_PALENESS = 0.68;

static void add_cell(Nib *nib, const Geometry *geometry, uint32_t cell)
{
    for (uint32_t i = 0; i < grid_side_count(geometry->grid, cell); i++) {
        const uint32_t wall = grid_sides(geometry->grid, cell)[i];
        const Curve curve = geometry_curve(geometry, geometry_side(geometry, cell, wall));
        (i ? nib_to : nib_move)(nib, curve_knot(&curve, 0));
        nib_follow(nib, &curve, 0, 0);
    }
    nib_lift(nib);
}

/* A labyrinth may leave cells out, and bare they would look like rooms that cannot be reached. */
static void shade_unused_cells(Page *page, const Geometry *geometry, const Fit *fit, Color color)
{
    Nib nib = {page, fit, .owes_line = false};
    Exit exits[MAX_EXITS];
    page_begin_group(page, TRANSFORM_NONE);
    chains_add_edge(page, geometry, fit);
    page_clip(page);
    for (uint32_t cell = 0; cell < geometry->grid->cell_count; cell++)
        if (maze_exits(geometry->maze, cell, exits) == 0)
            add_cell(&nib, geometry, cell);
    page_fill(page, color);
    page_end_group(page);
}

void walls_paint_ground(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    if (look->has_floor) {
        chains_add_edge(page, geometry, fit);
        page_fill(page, look->floor_color);
    }
    if (geometry->maze->recipe.style->is_one_way)
        shade_unused_cells(page, geometry, fit, look_tint(look, look->wall_color, SHADOW_PALENESS));
}

/* Lines across the mouths of the tunnels, `depth` points toward the bridge from its cell's edge. */
static void stroke_mouths(Page *page, const Geometry *geometry, const Fit *fit, double depth,
                          Pen pen)
{
    const Maze *maze = geometry->maze;
    Nib nib = {page, fit, .owes_line = false};
    for (size_t mouth = 0; mouth < 2 * (size_t)maze->tunnel_count; mouth++) {
        const Tunnel *tunnel = &maze->tunnels[mouth / 2];
        const uint32_t wall = grid_wall_between(maze->grid, tunnel->under, tunnel->ends[mouth % 2]);
        const Curve curve = geometry_curve(geometry, geometry_side(geometry, tunnel->under, wall));
        nib_move(&nib, knot_aside(curve_knot(&curve, 0), depth / fit->scale));
        nib_to(&nib, knot_aside(curve_end(&curve), depth / fit->scale));
        nib_lift(&nib);
        if (page_path_is_long(page))
            page_stroke(page, pen);
    }
    page_stroke(page, pen);
}

/* Woven walls are hollow: a wide stroke with a paler one inside it. That insets every corridor,
 * which leaves room to show a tunnel's mouth, in the shadow of the corridor above it. */
static void paint_woven(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    const Color ink = look->wall_color;
    const double paleness = look->has_floor ? CORE_PALENESS_ON_FLOOR : CORE_PALENESS;
    const Pen core = {look_tint(look, ink, paleness), .width = 2 * fit->inset - fit->wall};
    Pen shadow = look_pen(look, look_tint(look, ink, SHADOW_PALENESS), fit->inset);
    shadow.butt = true;
    if (look->has_floor || !look->has_any_ground)
        stroke_mouths(page, geometry, fit, fit->inset / 2, shadow);
    chains_stroke(page, geometry, CHAINS_ALL, fit, (Pen){ink, .width = 2 * fit->inset + fit->wall});
    if (core.width >= look->thinnest_line)
        chains_stroke(page, geometry, CHAINS_ALL, fit, core);
    stroke_mouths(page, geometry, fit, fit->inset, (Pen){ink, .width = fit->wall});
}

void walls_paint(Page *page, const Geometry *geometry, const Fit *fit, const Look *look)
{
    if (fit->inset > 0) {
        paint_woven(page, geometry, fit, look);
        return;
    }
    /* Square ends meet cleanly only at right angles. There they are also quicker to write. */
    const bool is_curved = geometry->knots || geometry->rounding > 0;
    Pen pen = {look->wall_color, fit->wall,
               .sharp = !is_curved && geometry->grid->spec.tiling == &tiling_square};
    const bool has_bold_rim = fit->rim > fit->wall;
    chains_stroke(page, geometry, has_bold_rim && is_curved ? CHAINS_INNER : CHAINS_ALL, fit, pen);
    pen.width = fit->rim;
    if (has_bold_rim)
        chains_stroke(page, geometry, CHAINS_BORDER, fit, pen);
}

void walls_draw(Page *page, const Maze *maze, const Fit *fit, const Look *look)
{
    const Geometry geometry = geometry_plain(maze);
    walls_paint(page, &geometry, fit, look);
}
