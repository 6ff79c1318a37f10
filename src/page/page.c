#include "page/page.h"

#include <stdlib.h>

static const Box EVERYWHERE = {-1e9, -1e9, 2e9, 2e9};

Page *page_create(TextMeasurer *measurer)
{
    Page *page = g_new0(Page, 1);
    page->measurer = measurer;
    page->items = g_array_new(FALSE, FALSE, sizeof(Item));
    page->scopes = g_array_new(FALSE, FALSE, sizeof(Scope));
    page->strings = g_string_chunk_new(1024);
    const Scope outermost = {.to_page = TRANSFORM_NONE, .window = EVERYWHERE};
    g_array_append_val(page->scopes, outermost);
    return page;
}

void page_destroy(Page *page)
{
    if (!page)
        return;
    g_array_unref(page->items);
    g_array_unref(page->scopes);
    g_string_chunk_free(page->strings);
    free(page->steps);
    g_free(page);
}

void page_reset(Page *page, Point size)
{
    g_string_chunk_clear(page->strings);
    *page = (Page){
        .measurer = page->measurer,
        .size = size,
        .items = g_array_set_size(page->items, 0),
        .scopes = g_array_set_size(page->scopes, 1),
        .strings = page->strings,
        .steps = page->steps,
        .step_capacity = page->step_capacity,
    };
}

Box page_sheet(const Page *page)
{
    const Bleed bleed = page->bleed;
    return (Box){-bleed.left, -bleed.top, bleed.left + page->size.x + bleed.right,
                 bleed.top + page->size.y + bleed.bottom};
}

static void add_step(Page *page, StepKind kind, Point to)
{
    if (page->step_count == page->step_capacity) {
        const size_t capacity = page->step_capacity * 2 + 1024;
        Step *steps = page->out_of_memory ? NULL : realloc(page->steps, capacity * sizeof *steps);
        if (!steps) {
            page->out_of_memory = true;
            return;
        }
        page->steps = steps;
        page->step_capacity = capacity;
    }
    page->steps[page->step_count++] = (Step){(float)to.x, (float)to.y, kind};
}

void page_move(Page *page, Point to)
{
    add_step(page, STEP_MOVE, to);
}

void page_line(Page *page, Point to)
{
    add_step(page, STEP_LINE, to);
}

void page_curve(Page *page, Point control_1, Point control_2, Point to)
{
    add_step(page, STEP_CURVE, control_1);
    add_step(page, STEP_CURVE, control_2);
    add_step(page, STEP_CURVE, to);
}

void page_close(Page *page)
{
    add_step(page, STEP_CLOSE, (Point){0, 0});
}

void page_add_path(Page *page, Path path, Transform transform)
{
    for (const Step *step = path.steps; step < path.steps + path.count; step++)
        add_step(page, step->kind, transform_point(transform, (Point){step->x, step->y}));
}

void page_arc(Page *page, Point centre, double sweep)
{
    if (page->step_count == 0)
        return;
    const Step *last = &page->steps[page->step_count - 1];
    Point from = point_subtract((Point){last->x, last->y}, centre);

    /* A curve over a quarter turn strays by 1/3700 of the radius; over an eighth, 1/240000. */
    const double longest = point_length(from) < 40 ? M_PI / 2 : M_PI / 4;
    const int curves = (int)fmax(1, ceil(fabs(sweep) / longest - 1e-6));
    const double reach = 4.0 / 3 * tan(sweep / curves / 4);
    for (int i = 0; i < curves; i++) {
        const Point to = point_rotate(from, sweep / curves);
        page_curve(page, point_add(centre, point_along(from, point_right(from), reach)),
                   point_add(centre, point_along(to, point_right(to), -reach)),
                   point_add(centre, to));
        from = to;
    }
}

void page_circle(Page *page, Point centre, double radius)
{
    page_move(page, (Point){centre.x + radius, centre.y});
    page_arc(page, centre, 2 * M_PI);
    page_close(page);
}

void page_rectangle(Page *page, Box box, double corner_radius)
{
    const Box inner = box_inset(box, corner_radius, corner_radius);
    const double right = inner.x + inner.width, bottom = inner.y + inner.height;
    const Point corners[] = {
        {inner.x, inner.y}, {right, inner.y}, {right, bottom}, {inner.x, bottom}};
    Point outward = {-1, 0};
    for (int i = 0; i < 4; i++, outward = point_right(outward)) {
        add_step(page, i ? STEP_LINE : STEP_MOVE, point_along(corners[i], outward, corner_radius));
        if (corner_radius > 0)
            page_arc(page, corners[i], M_PI / 2);
    }
    page_close(page);
}

static void add_item(Page *page, Item item)
{
    item.scope = page->scope;
    g_array_append_val(page->items, item);
}

static Item path_item(const Page *page, ItemKind kind, Pen pen)
{
    return (Item){
        .kind = kind,
        .first_step = page->path_start,
        .step_count = page->step_count - page->path_start,
        .pen = pen,
    };
}

static void paint(Page *page, ItemKind kind, Pen pen)
{
    if (page->step_count > page->path_start)
        add_item(page, path_item(page, kind, pen));
}

void page_stroke(Page *page, Pen pen)
{
    paint(page, ITEM_STROKE, pen);
    page->path_start = page->step_count;
}

void page_fill(Page *page, Color color)
{
    paint(page, ITEM_FILL, (Pen){.color = color});
    page->path_start = page->step_count;
}

void page_fill_and_stroke(Page *page, Color fill, Pen pen)
{
    paint(page, ITEM_FILL, (Pen){.color = fill});
    page_stroke(page, pen);
}

void page_text(Page *page, Box box, const char *text, Type type)
{
    if (!*text || box_is_empty(box))
        return;
    const Item item = {
        .kind = ITEM_TEXT,
        .box = box,
        .text = g_string_chunk_insert(page->strings, text),
        .type = type,
    };
    add_item(page, item);
}

void page_add_picture(Page *page, PictureForm form, Box box)
{
    add_item(page, (Item){.kind = ITEM_PICTURE, .box = box, .form = form});
}

void page_link(Page *page, Box box, uint32_t target)
{
    add_item(page, (Item){.kind = ITEM_LINK, .box = box, .target = target});
}

void page_bookmark(Page *page, const char *title, uint32_t depth)
{
    const Item item = {
        .kind = ITEM_BOOKMARK,
        .text = g_string_chunk_insert(page->strings, title),
        .target = depth,
    };
    add_item(page, item);
}

static Scope scope_at(const Page *page, uint32_t scope)
{
    return g_array_index(page->scopes, Scope, scope);
}

static void enter_scope(Page *page, Scope scope)
{
    page->scope = page->scopes->len;
    g_array_append_val(page->scopes, scope);
}

void page_begin_group(Page *page, Transform transform)
{
    const Scope outer = scope_at(page, page->scope);
    add_item(page, (Item){.kind = ITEM_GROUP, .transform = transform});
    enter_scope(page, (Scope){transform_then(transform, outer.to_page), outer.window, page->scope});
}

void page_end_group(Page *page)
{
    page->scope = scope_at(page, page->scope).outer;
    add_item(page, (Item){.kind = ITEM_END_GROUP});
}

void page_clip(Page *page)
{
    add_item(page, path_item(page, ITEM_CLIP, (Pen){0}));
    page->path_start = page->step_count;
    Scope scope = scope_at(page, page->scope);
    scope.window = page_locate(page, page_item(page, page->items->len - 1));
    enter_scope(page, scope);
}

double page_enlargement(const Page *page, uint32_t scope)
{
    return transform_factor(scope_at(page, scope).to_page);
}

Box page_locate_box(const Page *page, const Item *item, Box box)
{
    const Scope scope = scope_at(page, item->scope);
    return box_intersect(transform_box(scope.to_page, box), scope.window);
}

Box page_locate(const Page *page, const Item *item)
{
    if (item->step_count == 0)
        return page_locate_box(page, item, item->box);
    const Scope scope = scope_at(page, item->scope);
    return box_intersect(path_bounds(page_path(page, item), item->pen, scope.to_page),
                         scope.window);
}
