/* One page as PNG. Cairo paints it a band at a time, so a poster needs little memory, and libpng
 * writes it, because Cairo's own writer cannot record the resolution. */
#include <png.h>
#include <zlib.h>

#include "base/length.h"
#include "base/stop.h"
#include "output/canvas.h"
#include "output/format.h"

enum { LONGEST_SIDE = 32767, BAND_PIXELS = 1 << 23 }; /* the first is Cairo's limit */

typedef struct {
    const Content *content;
    const Page *page;
    PictureStore *pictures;
    int width, height;
    bool grey;
    cairo_surface_t *band;
    uint8_t *row;
} Raster;

static bool is_grey(const Page *page)
{
    for (size_t i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        const Color color = item->kind == ITEM_TEXT ? item->type.color : item->pen.color;
        const bool may_hold_emoji = item->kind == ITEM_TEXT && !g_str_is_ascii(item->text);
        const bool in_color = item->kind == ITEM_PICTURE && item->form.ink == PICTURE_IN_COLOR;
        if (color != (color & 0xff) * 0x010101 || may_hold_emoji || in_color)
            return false;
    }
    return true;
}

static bool paint_band(const Raster *raster, int top, Error *error)
{
    const double scale = raster->content->dpi / INCH;
    cairo_t *cairo = cairo_create(raster->band);
    cairo_set_source_rgba(cairo, 1, 1, 1, !raster->content->transparent);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_translate(cairo, 0, -top);
    cairo_scale(cairo, scale, scale);
    const Painter painter = {cairo, raster->content->typesetter, raster->pictures};
    const bool drawn = canvas_draw(&painter, raster->page, error);
    cairo_destroy(cairo);
    cairo_surface_flush(raster->band);
    return drawn;
}

/* Cairo keeps colours multiplied by their opacity, and PNG does not. */
static uint32_t at_full_strength(uint32_t pixel)
{
    const uint32_t alpha = pixel >> 24;
    uint32_t full = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
        full |= ((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha << shift;
    return full;
}

static void pack_row(const Raster *raster, int band_row)
{
    const void *start = cairo_image_surface_get_data(raster->band) +
                        (size_t)band_row * cairo_image_surface_get_stride(raster->band);
    const uint32_t *pixels = start;
    uint8_t *out = raster->row;
    const bool transparent = raster->content->transparent;
    for (int x = 0; x < raster->width; x++) {
        const uint32_t pixel = transparent ? at_full_strength(pixels[x]) : pixels[x];
        if (!raster->grey) {
            *out++ = pixel >> 16;
            *out++ = pixel >> 8;
        }
        *out++ = pixel;
        if (transparent)
            *out++ = pixel >> 24;
    }
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    sink_write(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void fail_quietly(png_structp png, png_const_charp message)
{
    (void)message;
    png_longjmp(png, 1);
}

static bool write_rows(const Raster *raster, png_structp png, Error *error)
{
    const int band_height = cairo_image_surface_get_height(raster->band);
    for (int y = 0; y < raster->height; y++) {
        if (y % band_height == 0 && !paint_band(raster, y, error))
            return false;
        if (y % 256 == 255 && stop_wanted())
            return error_cancelled(error);
        pack_row(raster, y % band_height);
        png_write_row(png, raster->row);
    }
    png_write_end(png, NULL);
    return true;
}

static bool encode(const Raster *raster, png_structp png, png_infop info, Sink *sink, Error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return error_no_memory(error); /* the sink keeps write errors to itself */

    const png_uint_32 per_metre = lround(raster->content->dpi / 0.0254);
    png_set_write_fn(png, sink, write_bytes, flush_nothing);
    png_set_IHDR(png, info, raster->width, raster->height, 8,
                 (raster->grey ? 0 : PNG_COLOR_MASK_COLOR) |
                     (raster->content->transparent ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP); /* most rows repeat the last */
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    return write_rows(raster, png, error);
}

static bool measure(Raster *raster, Error *error)
{
    const Content *content = raster->content;
    const Box sheet = page_sheet(raster->page);
    const double width = round(sheet.width * content->dpi / INCH);
    const double height = round(sheet.height * content->dpi / INCH);
    const double most = content->most_pixels ? (double)content->most_pixels : INFINITY;
    const double excess = fmax(fmax(width, height) / LONGEST_SIDE, sqrt(width * height / most));
    if (excess > 1)
        return error_option(error, "dpi",
                            "a picture of %.0f x %.0f pixels is over the limit; use --dpi %.0f or "
                            "less, or PDF or SVG",
                            width, height, floor(content->dpi / excess));
    raster->width = (int)width;
    raster->height = (int)height;
    return true;
}

static bool write_png(const Content *content, Sink *sink, Error *error)
{
    g_autoptr(Page) page = page_create(typesetter_measurer(content->typesetter));
    g_autoptr(PictureStore) pictures = canvas_create_store();
    Raster raster = {.content = content, .page = page, .pictures = pictures};
    if (!content->draw_page(content->context, 0, page, error) || !measure(&raster, error))
        return false;

    raster.grey = is_grey(page);
    raster.band =
        cairo_image_surface_create(content->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                   raster.width, MIN(raster.height, BAND_PIXELS / raster.width));
    raster.row = g_malloc_n(raster.width, 4);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail_quietly, NULL);
    png_infop info = png_create_info_struct(png);
    const bool written = canvas_check(cairo_surface_status(raster.band), error) &&
                         (info ? encode(&raster, png, info, sink, error) : error_no_memory(error));
    png_destroy_write_struct(&png, &info);
    cairo_surface_destroy(raster.band);
    g_free(raster.row);
    return written;
}

const Format format_png = {"png", "image/png", HOLDS_ONE_PAGE, write_png};
