#include "paper/crop.h"

#include "page/excerpt.h"

static const double HAIR = 1.5; /* points of margin, so that no soft edge is cut */

static Box ink_of(const Page *page, const Item *item)
{
    if (item->kind == ITEM_TEXT)
        return page_locate_box(page, item,
                               text_measure(page->measurer, item->box, item->text, item->type).ink);
    const bool is_ink =
        item->kind == ITEM_STROKE || item->kind == ITEM_FILL || item->kind == ITEM_PICTURE;
    return is_ink ? page_locate(page, item) : (Box){0};
}

void crop_draw(const Page *whole, Page *page)
{
    const Box paper = {0, 0, whole->size.x, whole->size.y};
    Box all = {0};
    for (size_t i = 0; i < whole->items->len; i++) {
        const Box ink = box_intersect(ink_of(whole, page_item(whole, i)), paper);
        if (!box_is_empty(ink))
            all = box_is_empty(all) ? ink : box_union(all, ink);
    }
    const Box window = box_is_empty(all) ? paper : box_inset(all, -HAIR, -HAIR);
    page_reset(page, (Point){window.width, window.height});
    page_add_excerpt(page, whole, window, transform_move((Point){-window.x, -window.y}));
}
