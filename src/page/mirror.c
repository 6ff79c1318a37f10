#include "page/mirror.h"

Mirror mirror_begin(const Page *page, const Language *language, Box part)
{
    return (Mirror){language_is_right_to_left(language), box_centre(part).x, page->items->len,
                    page->step_count, page->scopes->len};
}

/* What does to reflected things what `transform` did to the things themselves. */
static Transform reflect(Transform transform, Transform flip)
{
    return transform_then(transform_then(flip, transform), flip);
}

static void mirror_item(Item *item, Transform flip)
{
    if (item->kind == ITEM_TEXT)
        item->type.across = ALIGN_END - item->type.across;
    if (item->kind == ITEM_GROUP)
        item->transform = reflect(item->transform, flip);
    if (item->kind == ITEM_TEXT || item->kind == ITEM_PICTURE || item->kind == ITEM_LINK)
        item->box = transform_box(flip, item->box);
}

void mirror_end(Page *page, Mirror mirror)
{
    if (!mirror.is_wanted)
        return;
    const Transform flip = transform_mirror(mirror.x);
    for (size_t i = mirror.first_step; i < page->step_count; i++)
        page->steps[i].x = (float)(2 * mirror.x - page->steps[i].x);
    for (size_t i = mirror.first_item; i < page->items->len; i++)
        mirror_item(&g_array_index(page->items, Item, i), flip);

    /* Scopes are in the page's terms, and the part may lie in a group. */
    const Transform to_page = g_array_index(page->scopes, Scope, page->scope).to_page;
    const Transform page_flip =
        transform_then(transform_then(transform_invert(to_page), flip), to_page);
    for (size_t i = mirror.first_scope; i < page->scopes->len; i++) {
        Scope *scope = &g_array_index(page->scopes, Scope, i);
        scope->to_page = transform_then(transform_then(flip, scope->to_page), page_flip);
        scope->window = transform_box(page_flip, scope->window);
    }
}

Box mirror_box(const Language *language, Box box, Box whole)
{
    if (language_is_right_to_left(language))
        box.x = 2 * box_centre(whole).x - box.x - box.width;
    return box;
}
