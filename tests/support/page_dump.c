#include "support/page_dump.h"

#include <string.h>

#include "page/picture.h"

enum { LONGEST_LISTED_PATH = 5 }; /* steps */

static void dump_point(GString *out, const char *before, Point point)
{
    g_string_append_printf(out, " %s%.1f,%.1f", before, point.x, point.y);
}

static void dump_box(GString *out, Box box)
{
    dump_point(out, "at ", (Point){box.x, box.y});
    g_string_append_printf(out, " %.1fx%.1f", box.width, box.height);
}

static Point point_of(Step step)
{
    return (Point){step.x, step.y};
}

static void list_steps(GString *out, const Step *steps, size_t count)
{
    static const char *const letters[] = {[STEP_MOVE] = "M", [STEP_LINE] = "L", [STEP_CURVE] = "C"};
    for (const Step *step = steps; step < steps + count; step++)
        if (step->kind == STEP_CLOSE)
            g_string_append(out, " Z");
        else
            dump_point(out, letters[step->kind], point_of(*step));
}

/* The mean of the points moves with a change inside the bounds, such as a turn or a mirroring. */
static void summarise_steps(GString *out, const Step *steps, size_t count)
{
    size_t kinds[STEP_CLOSE + 1] = {0};
    Box bounds = box_around(point_of(steps[0]), 0, 0);
    Point sum = {0, 0};
    for (const Step *step = steps; step < steps + count; step++) {
        kinds[step->kind]++;
        if (step->kind != STEP_CLOSE) {
            bounds = box_union(bounds, box_around(point_of(*step), 0, 0));
            sum = point_add(sum, point_of(*step));
        }
    }
    dump_box(out, bounds);
    dump_point(out, "mean ", point_scale(sum, 1.0 / (double)(count - kinds[STEP_CLOSE])));
    g_string_append_printf(out, " (%zu M, %zu L, %zu C, %zu Z)", kinds[STEP_MOVE], kinds[STEP_LINE],
                           kinds[STEP_CURVE] / 3, kinds[STEP_CLOSE]);
}

static void dump_path(GString *out, const Page *page, const Item *item)
{
    const Step *steps = page->steps + item->first_step;
    (item->step_count > LONGEST_LISTED_PATH ? summarise_steps : list_steps)(out, steps,
                                                                            item->step_count);
}

static void dump_words(GString *out, const char *kind, const char *words)
{
    g_autoptr(GString) one_line = g_string_new(words);
    g_string_replace(one_line, "\n", "\\n", 0);
    g_string_append_printf(out, "%s \"%s\"", kind, one_line->str);
}

static void dump_flag(GString *out, bool is_set, const char *name)
{
    if (is_set)
        g_string_append_printf(out, " %s", name);
}

static void dump_type(GString *out, const Type *type)
{
    static const char *const across[] = {"left", "centre", "right"};
    static const char *const down[] = {"top", "middle", "bottom"};
    g_string_append_printf(out, " %s %s, #%06x %.*s %.1f", down[type->down], across[type->across],
                           type->color, (int)strcspn(type->font, ","), type->font, type->size);
    dump_flag(out, type->bold, "bold");
    dump_flag(out, type->italic, "italic");
    dump_flag(out, type->paragraph, "paragraph");
    dump_flag(out, type->turned, "turned");
    dump_flag(out, type->follows_script, "follows-script");
}

static void dump_pen(GString *out, Pen pen)
{
    g_string_append_printf(out, " #%06x %.2f", pen.color, pen.width);
    dump_flag(out, pen.sharp, "sharp");
    dump_flag(out, pen.butt, "butt");
    if (pen.dash.off > 0)
        g_string_append_printf(out, " dash %.2f,%.2f from %.2f", pen.dash.on, pen.dash.off,
                               pen.dash.offset);
}

static void dump_transform(GString *out, Transform transform)
{
    g_string_append_printf(out, " across %.3f,%.3f down %.3f,%.3f", transform.across.x,
                           transform.across.y, transform.down.x, transform.down.y);
    dump_point(out, "origin ", transform.origin);
}

static void dump_item(GString *out, const Page *page, const Item *item)
{
    switch (item->kind) {
    case ITEM_STROKE:
        g_string_append(out, "stroke");
        dump_pen(out, item->pen);
        dump_path(out, page, item);
        break;
    case ITEM_FILL:
        g_string_append_printf(out, "fill #%06x", item->pen.color);
        dump_path(out, page, item);
        break;
    case ITEM_TEXT:
        dump_words(out, "text", item->text);
        dump_box(out, item->box);
        dump_type(out, &item->type);
        break;
    case ITEM_PICTURE:
        dump_words(out, "picture", item->form.picture->name);
        dump_box(out, item->box);
        dump_flag(out, item->form.ink == PICTURE_IN_GREY, "grey");
        dump_flag(out, item->form.ink == PICTURE_IN_OUTLINE, "outline");
        dump_flag(out, item->form.thinnest_line > 0, "heavier");
        break;
    case ITEM_LINK:
        g_string_append_printf(out, "link to page %u", item->target);
        dump_box(out, item->box);
        break;
    case ITEM_BOOKMARK:
        dump_words(out, "bookmark", item->text);
        g_string_append_printf(out, " depth %u", item->target);
        break;
    case ITEM_GROUP:
        g_string_append(out, "group");
        dump_transform(out, item->transform);
        break;
    case ITEM_CLIP:
        g_string_append(out, "clip");
        dump_path(out, page, item);
        break;
    case ITEM_END_GROUP:
        g_string_append(out, "end");
        break;
    }
}

void page_dump(const Page *page, GString *out)
{
    const Bleed bleed = page->bleed;
    g_string_append_printf(out, "page %.1fx%.1f bleed %.1f", page->size.x, page->size.y, bleed.top);
    if (bleed.right != bleed.top || bleed.bottom != bleed.top || bleed.left != bleed.top)
        g_string_append_printf(out, " %.1f %.1f %.1f", bleed.right, bleed.bottom, bleed.left);
    dump_flag(out, page->process_color, "cmyk");
    for (size_t i = 0; i < page->items->len; i++) {
        g_string_append(out, "\n  ");
        dump_item(out, page, page_item(page, i));
    }
    g_string_append_c(out, '\n');
}

/* Steps over a number such as -12.5, and returns the count of its decimals; or else returns 0. */
static size_t take_decimal(const char **text, double *value)
{
    static const char digits[] = "0123456789";
    const char *start = *text + (**text == '-'), *point = start + strspn(start, digits);
    const size_t decimals = point > start && *point == '.' ? strspn(point + 1, digits) : 0;
    if (decimals > 0) {
        *value = g_ascii_strtod(*text, NULL);
        *text = point + 1 + decimals;
    }
    return decimals;
}

bool page_dump_lines_agree(const char *one, const char *other)
{
    for (bool quoted = false; *one && *other;) {
        double a = 0, b = 0;
        const size_t decimals = quoted ? 0 : take_decimal(&one, &a);
        if (decimals > 0) {
            if (take_decimal(&other, &b) != decimals ||
                fabs(a - b) * pow(10, (double)decimals) > 5.5)
                return false;
            continue;
        }
        quoted ^= *one == '"';
        if (*one++ != *other++)
            return false;
    }
    return *one == *other;
}
