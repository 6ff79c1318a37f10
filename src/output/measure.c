#include "output/measure.h"

#include "output/inks.h"
#include "output/press.h"

static double enlargement(const Page *page, const Item *item)
{
    return transform_factor(page_scope(page, item)->to_page);
}

/* Counts ink of this colour in this box, and says whether the clips leave any. */
static bool add_ink(Measure *measure, const Page *page, Box ink, Color color)
{
    if (box_is_empty(ink))
        return false;
    measure->blank = false;
    measure->left = fmin(measure->left, ink.x);
    measure->top = fmin(measure->top, ink.y);
    measure->right = fmin(measure->right, page->size.x - ink.x - ink.width);
    measure->bottom = fmin(measure->bottom, page->size.y - ink.y - ink.height);
    measure->most_ink = fmax(measure->most_ink, inks_total(inks_separate(color)));
    return true;
}

static void add_path(Measure *measure, const Page *page, const Item *item)
{
    if (add_ink(measure, page, page_locate_path(page, item), item->pen.color) &&
        item->kind == ITEM_STROKE)
        measure->thinnest_line =
            fmin(measure->thinnest_line, item->pen.width * enlargement(page, item));
}

static bool add_text(Measure *measure, const Page *page, const Item *item, Typesetter *typesetter,
                     Error *error)
{
    SetText set;
    if (!typesetter_set(typesetter, item, &set, error) || !press_check_text(&set, error))
        return false;
    const double size = set.size * enlargement(page, item);
    if (add_ink(measure, page, page_locate(page, item, set.ink), item->type.color) &&
        size < measure->smallest_text) {
        measure->smallest_text = size;
        measure->smallest_words = item->text;
    }
    return true;
}

bool measure_page(const Page *page, Typesetter *typesetter, Measure *measure, Error *error)
{
    *measure = (Measure){.blank = true, .thinnest_line = INFINITY, .smallest_text = INFINITY};
    measure->left = measure->right = measure->top = measure->bottom = INFINITY;
    for (size_t i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_TEXT && !add_text(measure, page, item, typesetter, error))
            return false;
        if (item->kind == ITEM_STROKE || item->kind == ITEM_FILL)
            add_path(measure, page, item);
    }
    return true;
}
