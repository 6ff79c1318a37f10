#include "output/press.h"

#include "base/stop.h"
#include "output/press_glyphs.h"
#include "output/press_identity.h"
#include "output/press_path.h"
#include "output/press_pictures.h"

/* libharu's arrays, and so one node of its page tree, hold at most 32,767 entries. */
enum { PAGES_IN_NODE = 500 };

typedef struct {
    HPDF_Doc pdf;
    PressStream stream;
    PressResources resources;
    PressGlyphs *glyphs;
    PressPictures *pictures;
    Typesetter *typesetter;
} Press;

static bool paint_text(Press *press, const Page *page, const Item *item, Error *error)
{
    SetText set;
    if (!typesetter_set(press->typesetter, item, &set, error) || !press_check_text(&set, error))
        return false;
    press_set_color(&press->stream, page, item->type.color, false);
    press_glyphs_draw(press->glyphs, &press->stream, &set, item->type.turned);
    return true;
}

static bool paint_item(Press *press, const Page *page, const Item *item, Error *error)
{
    PressStream *stream = &press->stream;
    switch (item->kind) {
    case ITEM_STROKE:
    case ITEM_FILL:
    case ITEM_CLIP:
        press_paint_path(stream, page, item);
        break;
    case ITEM_TEXT:
        return paint_text(press, page, item, error);
    case ITEM_PICTURE:
        return press_pictures_draw(press->pictures, stream, page, item, error);
    case ITEM_GROUP:
        press_stream_word(stream, "q");
        press_stream_transform(stream, item->transform);
        break;
    case ITEM_END_GROUP:
        press_stream_word(stream, "Q");
        break;
    case ITEM_LINK:
    case ITEM_BOOKMARK:
        break;
    }
    return true;
}

/* A PDF's y grows upward, from the foot of the sheet. */
static Transform page_to_pdf(const Page *page)
{
    return (Transform){{1, 0}, {0, -1}, {page->bleed.left, page->size.y + page->bleed.bottom}};
}

static bool paint_items(Press *press, const Page *page, Error *error)
{
    press_stream_transform(&press->stream, page_to_pdf(page));
    for (size_t i = 0; i < page->items->len; i++) {
        if (!paint_item(press, page, page_item(page, i), error))
            return false;
        if (stop_wanted_after(page_item(page, i)->step_count))
            return error_cancelled(error);
    }
    return true;
}

static bool add_page(Press *press, const Page *page, Error *error)
{
    HPDF_Page sheet = HPDF_AddPage(press->pdf);
    if (!sheet)
        return haru_check(press->pdf, error);

    const Box whole = transform_box(page_to_pdf(page), page_sheet(page));
    const Box trim = transform_box(page_to_pdf(page), (Box){0, 0, page->size.x, page->size.y});
    haru_set_box(sheet, "MediaBox", whole);
    haru_set_box(sheet, "BleedBox", whole);
    haru_set_box(sheet, "TrimBox", trim);
    press_resources_begin_page(&press->resources, sheet);
    if (!paint_items(press, page, error))
        return false;
    press_stream_end(&press->stream, haru_contents(sheet));
    return haru_check(press->pdf, error);
}

static bool add_pages(Press *press, const Content *content, Error *error)
{
    g_autoptr(Page) page = page_create(typesetter_measurer(content->typesetter));
    HPDF_SetPagesConfiguration(press->pdf, PAGES_IN_NODE);
    for (size_t i = 0; i < content->page_count; i++)
        if (!content->draw_page(content->context, i, page, error) || !add_page(press, page, error))
            return false;
    press_identify(press->pdf, content, press->stream.checksum);
    return haru_check(press->pdf, error);
}

static bool write_press(const Content *content, Sink *sink, Error *error)
{
    Press press = {.pdf = HPDF_New(NULL, NULL), .typesetter = content->typesetter};
    if (!press.pdf)
        return error_no_memory(error);
    press_stream_open(&press.stream, press.pdf);
    press_resources_open(&press.resources, press.pdf);
    press.glyphs = press_glyphs_create(&press.resources);
    press.pictures = press_pictures_create(&press.resources, content->typesetter);

    const bool written = add_pages(&press, content, error) && haru_save(press.pdf, sink, error);

    press_pictures_destroy(press.pictures);
    press_glyphs_destroy(press.glyphs);
    press_resources_close(&press.resources);
    press_stream_close(&press.stream);
    HPDF_Free(press.pdf);
    return written;
}

const Format format_press = {"pdf", "application/pdf", HOLDS_PAGES, write_press};
