#include "output/canvas.h"

#include <pango/pangocairo.h>

#include "base/stop.h"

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

static void set_color(cairo_t *cairo, Color color)
{
    const Rgb rgb = color_split(color);
    cairo_set_source_rgb(cairo, rgb.red, rgb.green, rgb.blue);
}

void canvas_set_pen(cairo_t *cairo, Pen pen)
{
    const cairo_line_cap_t cap = pen.sharp ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND;
    const double dashes[] = {pen.dash.on, pen.dash.off};
    set_color(cairo, pen.color);
    cairo_set_dash(cairo, dashes, pen.dash.off > 0 ? 2 : 0, pen.dash.offset);
    cairo_set_line_width(cairo, pen.width);
    cairo_set_line_cap(cairo, pen.butt ? CAIRO_LINE_CAP_BUTT : cap);
    cairo_set_line_join(cairo, pen.sharp ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
}

static bool draw_text(cairo_t *cairo, const Item *item, Typesetter *typesetter, Error *error)
{
    SetText set;
    if (!typesetter_set(typesetter, item, &set, error))
        return false;
    cairo_save(cairo);
    set_color(cairo, item->type.color);
    cairo_translate(cairo, set.origin.x, set.origin.y);
    cairo_scale(cairo, set.scale, set.scale);
    cairo_move_to(cairo, 0, 0);
    if (item->type.turned)
        cairo_rotate(cairo, M_PI / 2);
    pango_cairo_show_layout(cairo, set.layout);
    cairo_restore(cairo);
    return true;
}

/* PDF and SVG take curves and round joins as they are. Cairo flattens them only to find a stroke's
 * extents, three times over, and that may as well be coarse. Past twice the line's width, though,
 * it finds no extents and drops the stroke, as it may a dotted one. */
static void stroke(cairo_t *cairo)
{
    const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cairo));
    const double tolerance = cairo_get_tolerance(cairo);
    if ((type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG) &&
        cairo_get_dash_count(cairo) == 0) {
        Point width = {cairo_get_line_width(cairo), 0};
        cairo_user_to_device_distance(cairo, &width.x, &width.y);
        cairo_set_tolerance(cairo, point_length(width) / 2);
    }
    cairo_stroke(cairo);
    cairo_set_tolerance(cairo, tolerance);
}

static void begin_group(cairo_t *cairo, Transform transform)
{
    const cairo_matrix_t matrix = {transform.across.x, transform.across.y, transform.down.x,
                                   transform.down.y,   transform.origin.x, transform.origin.y};
    cairo_save(cairo);
    cairo_transform(cairo, &matrix);
}

static bool draw_item(cairo_t *cairo, const Page *page, const Item *item, Typesetter *typesetter,
                      Error *error)
{
    switch (item->kind) {
    case ITEM_STROKE:
    case ITEM_FILL:
        canvas_set_path(cairo, page_path(page, item));
        canvas_set_pen(cairo, item->pen);
        (item->kind == ITEM_STROKE ? stroke : cairo_fill)(cairo);
        break;
    case ITEM_TEXT:
        return draw_text(cairo, item, typesetter, error);
    case ITEM_GROUP:
        begin_group(cairo, item->transform);
        break;
    case ITEM_CLIP:
        canvas_set_path(cairo, page_path(page, item));
        cairo_clip(cairo);
        break;
    case ITEM_END_GROUP:
        cairo_restore(cairo);
        break;
    case ITEM_LINK:
    case ITEM_BOOKMARK:
        break;
    }
    return true;
}

bool canvas_draw(cairo_t *cairo, const Page *page, Typesetter *typesetter, Error *error)
{
    begin_group(cairo, transform_move((Point){page->bleed.left, page->bleed.top}));
    int open_groups = 1;
    bool drawn = true;
    for (size_t i = 0; drawn && i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        open_groups += (item->kind == ITEM_GROUP) - (item->kind == ITEM_END_GROUP);
        drawn = draw_item(cairo, page, item, typesetter, error) &&
                (!stop_wanted_after(item->step_count) || error_cancelled(error));
    }
    for (; open_groups > 0; open_groups--)
        cairo_restore(cairo);
    return drawn && canvas_check(cairo_status(cairo), error);
}

cairo_t *canvas_create_vector(cairo_surface_t *surface)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

cairo_status_t canvas_write(void *sink, const unsigned char *bytes, unsigned size)
{
    sink_write(sink, bytes, size); /* which remembers a failure better than Cairo does */
    return stop_wanted_after(size) ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

bool canvas_check(cairo_status_t status, Error *error)
{
    if (status == CAIRO_STATUS_NO_MEMORY || stop_has_come())
        return error_gave_up(error);
    return status == CAIRO_STATUS_SUCCESS ||
           error_system(error, "cannot draw the page: %s", cairo_status_to_string(status));
}

bool canvas_finish(cairo_t *cairo, bool drawn, Error *error)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    drawn = drawn && canvas_check(cairo_status(cairo), error);
    cairo_surface_finish(surface);
    drawn = drawn && canvas_check(cairo_surface_status(surface), error);
    cairo_destroy(cairo);
    return drawn;
}
