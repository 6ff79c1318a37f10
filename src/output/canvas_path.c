#include "output/canvas_path.h"

bool canvas_is_vector(cairo_t *cairo)
{
    const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG;
}

void canvas_set_path(cairo_t *cairo, Path path)
{
    cairo_new_path(cairo);
    for (const Step *step = path.steps; step < path.steps + path.count; step++) {
        switch (step->kind) {
        case STEP_MOVE:
            cairo_move_to(cairo, step->x, step->y);
            break;
        case STEP_LINE:
            cairo_line_to(cairo, step->x, step->y);
            break;
        case STEP_CURVE:
            cairo_curve_to(cairo, step[0].x, step[0].y, step[1].x, step[1].y, step[2].x, step[2].y);
            step += 2;
            break;
        default:
            cairo_close_path(cairo);
        }
    }
}

void canvas_set_color(cairo_t *cairo, Color color)
{
    const Rgb rgb = color_split(color);
    cairo_set_source_rgb(cairo, rgb.red, rgb.green, rgb.blue);
}

void canvas_set_pen(cairo_t *cairo, Pen pen)
{
    const cairo_line_cap_t cap = pen.sharp ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND;
    const double dashes[] = {pen.dash.on, pen.dash.off};
    canvas_set_color(cairo, pen.color);
    cairo_set_dash(cairo, dashes, pen.dash.off > 0 ? 2 : 0, pen.dash.offset);
    cairo_set_line_width(cairo, pen.width);
    cairo_set_line_cap(cairo, pen.butt ? CAIRO_LINE_CAP_BUTT : cap);
    cairo_set_line_join(cairo, pen.sharp ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
}

void canvas_transform(cairo_t *cairo, Transform transform)
{
    const cairo_matrix_t matrix = {transform.across.x, transform.across.y, transform.down.x,
                                   transform.down.y,   transform.origin.x, transform.origin.y};
    cairo_transform(cairo, &matrix);
}

/* PDF and SVG take curves and round joins as they are. Cairo flattens them only to find a stroke's
 * extents, three times over, and that may as well be coarse. Past twice the line's width, though,
 * it finds no extents and drops the stroke, as it may a dotted one. */
static void stroke_coarsely(cairo_t *cairo)
{
    const double tolerance = cairo_get_tolerance(cairo);
    Point width = {cairo_get_line_width(cairo), 0};
    cairo_user_to_device_distance(cairo, &width.x, &width.y);
    cairo_set_tolerance(cairo, point_length(width) / 2);
    cairo_stroke(cairo);
    cairo_set_tolerance(cairo, tolerance);
}

void canvas_paint_path(cairo_t *cairo, const Page *page, const Item *item, bool for_vector)
{
    canvas_set_path(cairo, page_path(page, item));
    canvas_set_pen(cairo, item->pen);
    if (item->kind == ITEM_CLIP)
        cairo_clip(cairo);
    else if (item->kind == ITEM_FILL)
        cairo_fill(cairo);
    else if (for_vector && item->pen.dash.off == 0)
        stroke_coarsely(cairo);
    else
        cairo_stroke(cairo);
}
