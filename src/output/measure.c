#include "output/measure.h"

#include "output/inks.h"
#include "output/press.h"
#include "output/press_pictures.h"
#include "page/picture_drawing.h"

static const double ROUNDING = 0.005; /* points; a page's paths are floats */

static void add_extent(Measure *measure, const Page *page, Box ink)
{
    measure->blank = false;
    measure->left = fmin(measure->left, ink.x);
    measure->top = fmin(measure->top, ink.y);
    measure->right = fmin(measure->right, page->size.x - ink.x - ink.width);
    measure->bottom = fmin(measure->bottom, page->size.y - ink.y - ink.height);
}

static void add_color(Measure *measure, Color color)
{
    measure->most_ink = fmax(measure->most_ink, inks_total(inks_separate(color)));
}

/* The item is a stroke or a fill, of the page or of a picture on it. */
static void add_paint(Measure *measure, const Page *page, const Item *item, double enlargement)
{
    add_color(measure, item->pen.color);
    if (item->kind == ITEM_STROKE)
        measure->thinnest_line = fmin(measure->thinnest_line, item->pen.width * enlargement);
    else if (!page->process_color && inks_tint(item->pen.color) < 1)
        measure->palest_fill = fmin(measure->palest_fill, 1 - inks_tint(item->pen.color));
}

static void add_path(Measure *measure, const Page *page, const Item *item)
{
    const Box ink = page_locate(page, item);
    if (box_is_empty(ink))
        return;
    add_extent(measure, page, ink);
    add_paint(measure, page, item, page_enlargement(page, item->scope));
}

static bool add_text(Measure *measure, const Page *page, const Item *item, Typesetter *typesetter,
                     Error *error)
{
    SetText set;
    if (!typesetter_set(typesetter, item, &set, error) || !press_check_text(&set, error))
        return false;
    const Box ink = page_locate_box(page, item, set.ink);
    const double size = set.size * page_enlargement(page, item->scope);
    if (box_is_empty(ink))
        return true;
    add_extent(measure, page, ink);
    add_color(measure, item->type.color);
    if (size < measure->smallest_text) {
        measure->smallest_text = size;
        measure->smallest_words = item->text;
    }
    return true;
}

static void add_drawing(Measure *measure, const Page *page, const Item *item)
{
    g_autoptr(Page) drawing = picture_draw(press_picture_form(page, item));
    const double scale = item->box.width / drawing->size.x * page_enlargement(page, item->scope);
    for (size_t i = 0; i < drawing->items->len; i++)
        add_paint(measure, page, page_item(drawing, i), scale);
}

/* The pixels are not read, so they count as the heaviest colour that there is. */
static void add_image(Measure *measure, const Page *page, const Item *item)
{
    const double resolution = press_picture_resolution(page, item);
    const bool in_color = press_picture_form(page, item).ink == PICTURE_IN_COLOR;
    measure->most_ink = fmax(measure->most_ink, in_color ? INKS_MOST : 1);
    if (resolution < measure->lowest_resolution) {
        measure->lowest_resolution = resolution;
        measure->coarsest_picture = item->form.picture->name;
    }
}

static bool runs_off(const Page *page, Box ink)
{
    const Bleed bleed = page->bleed;
    const Box sheet = box_inset(page_sheet(page), ROUNDING, ROUNDING);
    return (bleed.left > 0 && ink.x <= sheet.x) || (bleed.top > 0 && ink.y <= sheet.y) ||
           (bleed.right > 0 && ink.x + ink.width >= sheet.x + sheet.width) ||
           (bleed.bottom > 0 && ink.y + ink.height >= sheet.y + sheet.height);
}

static void add_picture(Measure *measure, const Page *page, const Item *item)
{
    const Box ink = page_locate(page, item);
    if (box_is_empty(ink))
        return;
    measure->blank = false;
    if (runs_off(page, ink))
        measure->bleeds = true;
    else
        add_extent(measure, page, ink);
    (item->form.picture->drawing ? add_drawing : add_image)(measure, page, item);
}

bool measure_page(const Page *page, Typesetter *typesetter, Measure *measure, Error *error)
{
    *measure = (Measure){.blank = true};
    measure->left = measure->right = measure->top = measure->bottom = INFINITY;
    measure->thinnest_line = measure->smallest_text = INFINITY;
    measure->palest_fill = measure->lowest_resolution = INFINITY;
    for (size_t i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_TEXT && !add_text(measure, page, item, typesetter, error))
            return false;
        if (item->kind == ITEM_STROKE || item->kind == ITEM_FILL)
            add_path(measure, page, item);
        if (item->kind == ITEM_PICTURE)
            add_picture(measure, page, item);
    }
    return true;
}
