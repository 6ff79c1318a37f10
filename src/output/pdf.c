/* The everyday PDF, with links, bookmarks and metadata. */
#include <cairo-pdf.h>

#include "output/format.h"
#include "output/pdf_stream.h"
#include "output/vector_canvas.h"

enum { OUTLINE_DEPTH = 4 };

typedef struct {
    const Content *content;
    VectorCanvas *canvas;
    Painter painter;
    int outline[OUTLINE_DEPTH + 1]; /* the parent for an entry at each depth */
} Pdf;

static void set_metadata(cairo_surface_t *surface, const Content *content)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(content->created);
    g_autofree char *created = g_date_time_format(time, "%Y-%m-%dT%H:%M:%SZ");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, created);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazepress");
    if (*content->title)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, content->title);
    if (*content->author)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, content->author);
}

static void add_empty_tag(cairo_t *cairo, const char *tag, const char *attributes)
{
    cairo_tag_begin(cairo, tag, attributes);
    cairo_tag_end(cairo, tag);
}

/* Whole numbers, because Cairo reads attributes in the locale's notation. */
static void add_link(const Pdf *pdf, const Page *page, const Item *item)
{
    const Box box = page_locate(page, item);
    if (box_is_empty(box) || item->target < 1 || item->target > pdf->content->page_count)
        return;
    g_autofree char *attributes =
        g_strdup_printf("dest='p%u' rect=[%.0f %.0f %.0f %.0f]", item->target,
                        box.x + page->bleed.left, box.y + page->bleed.top, box.width, box.height);
    add_empty_tag(pdf->painter.cairo, CAIRO_TAG_LINK, attributes);
}

static void add_bookmark(Pdf *pdf, const Item *item, const char *destination)
{
    const uint32_t depth = MIN(item->target, OUTLINE_DEPTH - 1);
    pdf->outline[depth + 1] = cairo_pdf_surface_add_outline(
        cairo_get_target(pdf->painter.cairo), pdf->outline[depth], item->text, destination, 0);
}

/* Cairo 1.16 loses a forward link by page number, and damages the file if a link is outside
 * every structure tag. So each page is a named destination, and holds its links in a tag.
 * That is not one such as "Sect", for which Cairo would mark the file as tagged: it has no way to
 * describe a maze or to set decoration aside, which a screen reader would then count on. */
static void add_navigation(Pdf *pdf, const Page *page, size_t number)
{
    g_autofree char *name = g_strdup_printf("name='p%zu' x=0 y=0", number);
    g_autofree char *destination = g_strdup_printf("dest='p%zu'", number);
    cairo_tag_begin(pdf->painter.cairo, "NonStruct", "");
    add_empty_tag(pdf->painter.cairo, CAIRO_TAG_DEST, name);
    for (size_t i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_LINK)
            add_link(pdf, page, item);
        else if (item->kind == ITEM_BOOKMARK)
            add_bookmark(pdf, item, destination);
    }
    cairo_tag_end(pdf->painter.cairo, "NonStruct");
}

static bool write_page(Pdf *pdf, size_t index, Page *page, Error *error)
{
    const Content *content = pdf->content;
    if (!content->draw_page(content->context, index, page, error))
        return false;
    const Box sheet = page_sheet(page);
    cairo_pdf_surface_set_size(cairo_get_target(pdf->painter.cairo), sheet.width, sheet.height);
    if (!canvas_draw(&pdf->painter, page, error))
        return false;
    if (content->has_links)
        add_navigation(pdf, page, index + 1);
    return vector_canvas_show_page(pdf->canvas, page, error);
}

static bool write_pdf(const Content *content, Sink *sink, Error *error)
{
    g_auto(PdfStream) stream = {.sink = sink};
    VectorCanvas *canvas = vector_canvas_create(cairo_pdf_surface_create_for_stream,
                                                (Box){0, 0, 1, 1}, pdf_stream_write, &stream);
    Pdf pdf = {content, canvas, .painter = vector_canvas_painter(canvas, content->typesetter)};
    set_metadata(cairo_get_target(pdf.painter.cairo), content);

    g_autoptr(Page) page = page_create(typesetter_measurer(content->typesetter));
    bool drawn = true;
    for (size_t i = 0; drawn && i < content->page_count; i++)
        drawn = write_page(&pdf, i, page, error) && sink_check(sink, error);
    return vector_canvas_finish(canvas, drawn, error);
}

const Format format_pdf = {"pdf", "application/pdf", HOLDS_PAGES, write_pdf};
