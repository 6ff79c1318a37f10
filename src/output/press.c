#include "output/press.h"

#include "base/stop.h"
#include "output/inks.h"
#include "output/press_glyphs.h"
#include "output/press_identity.h"

/* libharu's arrays, and so one node of its page tree, hold at most 32,767 entries. */
enum { PAGES_IN_NODE = 500 };

enum { JOIN_MITRE = 0, JOIN_ROUND = 1, CAP_BUTT = 0, CAP_ROUND = 1, CAP_SQUARE = 2 };

typedef struct {
    HPDF_Doc pdf;
    PressStream stream;
    PressGlyphs *glyphs;
    Typesetter *typesetter;
} Press;

static bool check(HPDF_Doc pdf, Error *error)
{
    const HPDF_STATUS status = HPDF_GetError(pdf);
    if (status == HPDF_OK)
        return true;
    /* The two versions spell this code's name differently. */
    enum { OUT_OF_MEMORY = 0x1015 };
    return status == OUT_OF_MEMORY
               ? error_no_memory(error)
               : error_system(error, "libharu failed with error 0x%04lX", (unsigned long)status);
}

static void set_color(PressStream *stream, const Page *page, Color color, bool stroking)
{
    if (page->process_color) {
        const Inks inks = inks_separate(color);
        PRESS_OPERATOR(stream, stroking ? "K" : "k", inks.cyan, inks.magenta, inks.yellow,
                       inks.black);
    } else {
        PRESS_OPERATOR(stream, stroking ? "G" : "g", inks_tint(color));
    }
}

static void write_path(PressStream *stream, Path path)
{
    for (const Step *step = path.steps; step < path.steps + path.count; step++) {
        if (step->kind == STEP_CLOSE) {
            press_stream_word(stream, "h");
        } else if (step->kind == STEP_CURVE) {
            PRESS_OPERATOR(stream, "c", step[0].x, step[0].y, step[1].x, step[1].y, step[2].x,
                           step[2].y);
            step += 2;
        } else {
            PRESS_OPERATOR(stream, step->kind == STEP_MOVE ? "m" : "l", step->x, step->y);
        }
    }
}

static void stroke(PressStream *stream, Path path, Pen pen)
{
    const bool dashed = pen.dash.off > 0;
    PRESS_OPERATOR(stream, "w", pen.width);
    PRESS_OPERATOR(stream, "J", pen.butt ? CAP_BUTT : pen.sharp ? CAP_SQUARE : CAP_ROUND);
    PRESS_OPERATOR(stream, "j", pen.sharp ? JOIN_MITRE : JOIN_ROUND);
    if (dashed) {
        press_stream_word(stream, "[");
        PRESS_OPERATOR(stream, "]", pen.dash.on, pen.dash.off);
        PRESS_OPERATOR(stream, "d", pen.dash.offset);
    }
    write_path(stream, path);
    press_stream_word(stream, dashed ? "S [] 0 d" : "S");
}

static bool paint_text(Press *press, const Page *page, const Item *item, Error *error)
{
    SetText set;
    if (!typesetter_set(press->typesetter, item, &set, error) || !press_check_text(&set, error))
        return false;
    set_color(&press->stream, page, item->type.color, false);
    press_glyphs_draw(press->glyphs, &press->stream, &set, item->type.turned);
    return true;
}

static bool paint_item(Press *press, const Page *page, const Item *item, Error *error)
{
    PressStream *stream = &press->stream;
    switch (item->kind) {
    case ITEM_STROKE:
        set_color(stream, page, item->pen.color, true);
        stroke(stream, page_path(page, item), item->pen);
        break;
    case ITEM_FILL:
        set_color(stream, page, item->pen.color, false);
        write_path(stream, page_path(page, item));
        press_stream_word(stream, "f");
        break;
    case ITEM_TEXT:
        return paint_text(press, page, item, error);
    case ITEM_GROUP:
        press_stream_word(stream, "q");
        press_stream_transform(stream, item->transform);
        break;
    case ITEM_CLIP:
        write_path(stream, page_path(page, item));
        press_stream_word(stream, item->step_count > 0 ? "W n" : "0 0 0 0 re W n");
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
        return check(press->pdf, error);

    const Box whole = transform_box(page_to_pdf(page), page_sheet(page));
    const Box trim = transform_box(page_to_pdf(page), (Box){0, 0, page->size.x, page->size.y});
    HPDF_Dict_Add(sheet, "MediaBox", press_box(press->pdf, whole));
    HPDF_Dict_Add(sheet, "BleedBox", press_box(press->pdf, whole));
    HPDF_Dict_Add(sheet, "TrimBox", press_box(press->pdf, trim));
    HPDF_Dict_Add(sheet, "Resources", press_glyphs_begin_page(press->glyphs));
    if (!check(press->pdf, error) || !paint_items(press, page, error))
        return false;
    press_stream_end(&press->stream, HPDF_Dict_GetItem(sheet, "Contents", HPDF_OCLASS_DICT));
    return check(press->pdf, error);
}

static bool add_pages(Press *press, const Content *content, Error *error)
{
    g_autoptr(Page) page = page_create(typesetter_measurer(content->typesetter));
    HPDF_SetPagesConfiguration(press->pdf, PAGES_IN_NODE);
    for (size_t i = 0; i < content->page_count; i++)
        if (!content->draw_page(content->context, i, page, error) || !add_page(press, page, error))
            return false;
    press_identify(press->pdf, content, press->stream.checksum);
    return check(press->pdf, error);
}

/* libharu's offsets stop at 2 GB. */
static HPDF_STATUS write_to_sink(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    if (stream->size > (HPDF_UINT)INT32_MAX - size)
        return HPDF_SetError(stream->error, HPDF_FILE_IO_ERROR, 0);
    sink_write(stream->attr, bytes, size);
    return HPDF_OK;
}

/* Straight to the sink: libharu's own file writer misses a full disk, and its memory stream would
 * hold a second copy of the file. The document frees its stream. */
static bool save(HPDF_Doc pdf, Sink *sink, Error *error)
{
    pdf->stream = HPDF_CallbackWriter_New(pdf->mmgr, write_to_sink, sink);
    if (pdf->stream && HPDF_SaveToStream(pdf) == HPDF_FILE_IO_ERROR)
        return error_request(error, "a press file holds at most 2 GB; split it with --pages");
    return check(pdf, error) && sink_check(sink, error);
}

static bool write_press(const Content *content, Sink *sink, Error *error)
{
    Press press = {.pdf = HPDF_New(NULL, NULL), .typesetter = content->typesetter};
    if (!press.pdf)
        return error_no_memory(error);
    press_stream_open(&press.stream, press.pdf);
    press.glyphs = press_glyphs_create(press.pdf);

    const bool written = add_pages(&press, content, error) && save(press.pdf, sink, error);

    press_glyphs_destroy(press.glyphs);
    press_stream_close(&press.stream);
    HPDF_Free(press.pdf);
    return written;
}

const Format format_press = {"pdf", "application/pdf", HOLDS_PAGES, write_press};
