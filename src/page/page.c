#include "page/page.h"

#include <stdlib.h>

Page *page_create(TextMeasurer *measurer)
{
    Page *page = g_new0(Page, 1);
    page->measurer = measurer;
    page->items = g_array_new(FALSE, FALSE, sizeof(Item));
    page->strings = g_string_chunk_new(1024);
    return page;
}

void page_destroy(Page *page)
{
    if (!page)
        return;
    g_array_unref(page->items);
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
        .strings = page->strings,
        .steps = page->steps,
        .step_capacity = page->step_capacity,
    };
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

static void paint(Page *page, ItemKind kind, Pen pen)
{
    const Item item = {
        .kind = kind,
        .first_step = page->path_start,
        .step_count = page->step_count - page->path_start,
        .pen = pen,
    };
    if (item.step_count > 0)
        g_array_append_val(page->items, item);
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
    if (!*text || box.width <= 0 || box.height <= 0)
        return;
    const Item item = {
        .kind = ITEM_TEXT,
        .box = box,
        .text = g_string_chunk_insert(page->strings, text),
        .type = type,
    };
    g_array_append_val(page->items, item);
}

void page_link(Page *page, Box box, uint32_t target)
{
    const Item item = {.kind = ITEM_LINK, .box = box, .target = target};
    g_array_append_val(page->items, item);
}

void page_bookmark(Page *page, const char *title, uint32_t depth)
{
    const Item item = {
        .kind = ITEM_BOOKMARK,
        .text = g_string_chunk_insert(page->strings, title),
        .target = depth,
    };
    g_array_append_val(page->items, item);
}

void page_turn(Page *page, size_t first_step, Point centre, double angle)
{
    for (Step *step = page->steps + first_step; step < page->steps + page->step_count; step++) {
        const Point arm = point_subtract((Point){step->x, step->y}, centre);
        const Point turned = point_add(centre, point_rotate(arm, angle));
        *step = (Step){(float)turned.x, (float)turned.y, step->kind};
    }
}

void page_add_bleed(Page *page, double bleed)
{
    page->bleed += bleed;
    page->size = point_add(page->size, (Point){2 * bleed, 2 * bleed});
    for (size_t i = 0; i < page->step_count; i++) {
        page->steps[i].x += (float)bleed;
        page->steps[i].y += (float)bleed;
    }
    for (size_t i = 0; i < page->items->len; i++) {
        Box *box = &g_array_index(page->items, Item, i).box;
        box->x += bleed;
        box->y += bleed;
    }
}
