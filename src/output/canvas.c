#include "output/canvas.h"

#include <pango/pangocairo.h>

#include "base/stop.h"

static bool draw_text(cairo_t *cairo, const Item *item, Typesetter *typesetter, Error *error)
{
    SetText set;
    if (!typesetter_set(typesetter, item, &set, error))
        return false;
    cairo_save(cairo);
    canvas_set_color(cairo, item->type.color);
    cairo_translate(cairo, set.origin.x, set.origin.y);
    cairo_scale(cairo, set.scale, set.scale);
    cairo_move_to(cairo, 0, 0);
    if (item->type.turned)
        cairo_rotate(cairo, M_PI / 2);
    pango_cairo_show_layout(cairo, set.layout);
    cairo_restore(cairo);
    return true;
}

static bool draw_item(const Painter *painter, const Page *page, const Item *item, Error *error)
{
    cairo_t *cairo = painter->cairo;
    switch (item->kind) {
    case ITEM_STROKE:
    case ITEM_FILL:
    case ITEM_CLIP:
        canvas_paint_path(cairo, page, item, canvas_is_vector(cairo));
        break;
    case ITEM_TEXT:
        return draw_text(cairo, item, painter->typesetter, error);
    case ITEM_PICTURE:
        return canvas_paint_picture(cairo, item, painter->pictures, error);
    case ITEM_GROUP:
        cairo_save(cairo);
        canvas_transform(cairo, item->transform);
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

static bool is_needed_in(const Box *area, const Page *page, const Item *item)
{
    return !area || item->kind == ITEM_GROUP || item->kind == ITEM_CLIP ||
           item->kind == ITEM_END_GROUP ||
           !box_is_empty(box_intersect(page_locate(page, item), *area));
}

/* The first `count` items, or those of them that show in an area. It may stop inside a group. */
static bool draw_items(const Painter *painter, const Page *page, size_t count, const Box *area,
                       Error *error)
{
    int open_groups = 0;
    bool drawn = true;
    for (size_t i = 0; drawn && i < count; i++) {
        const Item *item = page_item(page, i);
        open_groups += (item->kind == ITEM_GROUP) - (item->kind == ITEM_END_GROUP);
        if (is_needed_in(area, page, item))
            drawn = draw_item(painter, page, item, error) &&
                    (!stop_wanted_after(item->step_count) || error_cancelled(error));
    }
    for (; open_groups > 0; open_groups--)
        cairo_restore(painter->cairo);
    return drawn && canvas_check(cairo_status(painter->cairo), error);
}

bool canvas_draw(const Painter *painter, const Page *page, Error *error)
{
    cairo_save(painter->cairo);
    cairo_translate(painter->cairo, page->bleed.left, page->bleed.top);
    const bool drawn = draw_items(painter, page, page->items->len, NULL, error);
    cairo_restore(painter->cairo);
    return drawn;
}

bool canvas_draw_beneath(const Painter *painter, const Page *page, const Item *item, Error *error)
{
    const Box area = page_locate(page, item);
    return draw_items(painter, page, item - page_item(page, 0), &area, error);
}

cairo_t *canvas_create_context(cairo_surface_t *surface)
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
