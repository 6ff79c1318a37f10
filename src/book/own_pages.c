#include "book/own_pages.h"

#include "layout/whole_page.h"

static bool holds(Box room, Box box)
{
    return box_holds(box_inset(room, box.width / 2, box.height / 2), box_centre(box));
}

/* A page keeps its own layout, unless that would break the margins. */
static bool draw_own_page(Layout *layout, G_GNUC_UNUSED Error *error)
{
    const Document *document = layout->document;
    const Picture *picture = layout->leaf->detail;
    const Placing placing = {.thinnest_line = layout->look.thinnest_line};
    Page *page = layout->page;
    if (layout->leaf->bleeds && (!document->printer || document->bleed.right > 0)) {
        page_begin_group(page, TRANSFORM_NONE);
        page_rectangle(page, layout_sheet(layout), 0);
        page_clip(page);
        /* A hair more, so that no renderer shows a white edge. */
        const Box sheet = box_inset(layout_sheet(layout), -0.1, -0.1);
        page_picture(page, picture, whole_page_place(picture, sheet), placing);
        page_end_group(page);
        return true;
    }
    const Box own = whole_page_place(picture, (Box){0, 0, page->size.x, page->size.y});
    const bool keeps_layout = whole_page_fits(document, picture) && holds(layout->room, own);
    page_picture(page, picture, keeps_layout ? own : layout->room, placing);
    return true;
}

void own_pages_add(Document *document, const Value *pictures)
{
    for (unsigned i = 0; i < MAX(pictures->list_length, 1); i++) {
        const Picture *picture = value_turn(pictures, i)->picture;
        if (picture)
            document_add_leaf(document, (Leaf){.draw = draw_own_page,
                                               .detail = picture,
                                               .bleeds = whole_page_bleeds(document, picture)});
    }
}
