#include "page/excerpt.h"

typedef struct {
    Page *page;
    const Page *from;
    Box window;
} Excerpt;

static bool shows(const Excerpt *excerpt, Box box)
{
    return !box_is_empty(box_intersect(box, excerpt->window));
}

/* A curve stays within its control points. */
static bool steps_show(const Excerpt *excerpt, const Item *item, const Step *steps, size_t count)
{
    const double reach = item->pen.width * (item->pen.sharp ? MITRE_LIMIT / 2.0 : 0.5) + 0.01;
    Box box = box_around((Point){steps->x, steps->y}, 0, 0);
    for (const Step *step = steps; step < steps + count; step++)
        if (step->kind != STEP_CLOSE)
            box = box_union(box, box_around((Point){step->x, step->y}, 0, 0));
    return shows(excerpt, page_locate_box(excerpt->from, item, box_inset(box, -reach, -reach)));
}

/* Only the lines and curves of an open chain that show. Its new ends are out of sight. */
static void add_segments(const Excerpt *excerpt, const Item *item, Path chain)
{
    bool is_down = false;
    for (size_t i = 1, length; i < chain.count; i += length) {
        const Step *start = &chain.steps[i - 1];
        length = chain.steps[i].kind == STEP_CURVE ? 3 : 1;
        const bool is_seen = steps_show(excerpt, item, start, length + 1);
        if (is_seen && !is_down)
            page_move(excerpt->page, (Point){start->x, start->y});
        if (is_seen)
            page_add_path(excerpt->page, (Path){start + 1, length}, TRANSFORM_NONE);
        is_down = is_seen;
    }
}

/* A fill, a loop or a dashed line would change if it were cut, so it is taken whole or not at all.
 */
static void add_subpaths(const Excerpt *excerpt, const Item *item)
{
    const Path path = page_path(excerpt->from, item);
    const bool is_solid_line = item->kind == ITEM_STROKE && item->pen.dash.off == 0;
    for (size_t first = 0, end; first < path.count; first = end) {
        for (end = first + 1; end < path.count && path.steps[end].kind != STEP_MOVE;)
            end++;
        const Path subpath = {path.steps + first, end - first};
        if (is_solid_line && path.steps[end - 1].kind != STEP_CLOSE)
            add_segments(excerpt, item, subpath);
        else if (steps_show(excerpt, item, subpath.steps, subpath.count))
            page_add_path(excerpt->page, subpath, TRANSFORM_NONE);
    }
}

static void add_item(const Excerpt *excerpt, const Item *item)
{
    Page *page = excerpt->page;
    switch (item->kind) {
    case ITEM_STROKE:
        add_subpaths(excerpt, item);
        page_stroke(page, item->pen);
        break;
    case ITEM_FILL:
        add_subpaths(excerpt, item);
        page_fill(page, item->pen.color);
        break;
    case ITEM_TEXT:
        if (shows(excerpt, page_locate(excerpt->from, item)))
            page_text(page, item->box, item->text, item->type);
        break;
    case ITEM_PICTURE:
        if (shows(excerpt, page_locate(excerpt->from, item)))
            page_add_picture(page, item->form, item->box);
        break;
    case ITEM_GROUP:
        page_begin_group(page, item->transform);
        break;
    case ITEM_CLIP:
        page_add_path(page, page_path(excerpt->from, item), TRANSFORM_NONE);
        page_clip(page);
        break;
    case ITEM_END_GROUP:
        page_end_group(page);
        break;
    case ITEM_LINK:
    case ITEM_BOOKMARK:
        break;
    }
}

void page_add_excerpt(Page *page, const Page *from, Box window, Transform transform)
{
    page_begin_group(page, transform);
    page_rectangle(page, window, 0);
    page_clip(page);
    for (size_t i = 0; i < from->items->len; i++)
        add_item(&(Excerpt){page, from, window}, page_item(from, i));
    page_end_group(page);
    page->process_color |= from->process_color;
}
