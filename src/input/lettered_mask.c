#include "input/lettered_mask.h"

#include <pango/pangocairo.h>

#include "grid/lettering.h"
#include "grid/sets.h"

enum { EM = 120, LINE_EMS = 6, LINK_WIDTH = 10, COARSEST_CELL = 6 }; /* in pixels */

#define NO_PIXEL UINT32_MAX

/* Ink spreads from every stroke at once. Where two pieces first meet, they are linked. */
typedef struct {
    cairo_t *cairo;
    uint32_t width, count;
    uint32_t *sources; /* per pixel: the ink that reached it */
    uint32_t *pieces;  /* sets of inked pixels */
    uint32_t *queue, queued;
} Spread;

static void add_link(const Spread *spread, uint32_t from, uint32_t to)
{
    const div_t a = div((int)from, (int)spread->width), b = div((int)to, (int)spread->width);
    if (abs(a.rem - b.rem) + abs(a.quot - b.quot) > 1) {
        cairo_move_to(spread->cairo, a.rem, a.quot);
        cairo_line_to(spread->cairo, b.rem, b.quot);
    }
}

static void spread_from(Spread *spread, uint32_t pixel)
{
    const uint32_t width = spread->width, x = pixel % width, source = spread->sources[pixel];
    const uint32_t around[] = {x > 0 ? pixel - 1 : NO_PIXEL, x + 1 < width ? pixel + 1 : NO_PIXEL,
                               pixel - width, pixel + width};
    for (size_t i = 0; i < G_N_ELEMENTS(around); i++) {
        if (around[i] >= spread->count)
            continue;
        uint32_t *other = &spread->sources[around[i]];
        if (*other == NO_PIXEL) {
            *other = source;
            spread->queue[spread->queued++] = around[i];
        } else if (sets_join(spread->pieces, source, *other)) {
            add_link(spread, source, *other);
        }
    }
}

static void link_pieces(cairo_t *cairo, const uint8_t *ink, uint32_t width, uint32_t count)
{
    uint32_t *sources = g_new(uint32_t, 3 * (size_t)count);
    uint32_t *pieces = sources + count, *queue = pieces + count;
    Spread spread = {cairo, width, count, sources, pieces, queue, 0};
    sets_reset(pieces, count);
    for (uint32_t pixel = 0; pixel < count; pixel++) {
        sources[pixel] = ink[pixel] > 127 ? pixel : NO_PIXEL;
        if (sources[pixel] == pixel)
            queue[spread.queued++] = pixel;
    }
    for (uint32_t done = 0; done < spread.queued; done++)
        spread_from(&spread, queue[done]);
    g_free(sources);
    cairo_set_line_width(cairo, LINK_WIDTH);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cairo);
}

static Mask *ink_layout(PangoLayout *layout, PangoRectangle box, Error *error)
{
    const int width = cairo_format_stride_for_width(CAIRO_FORMAT_A8, box.width + 2 * LINK_WIDTH);
    const int height = box.height + 2 * LINK_WIDTH;
    uint8_t *ink = g_malloc0_n(width, height);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(ink, CAIRO_FORMAT_A8, width, height, width);
    cairo_t *cairo = cairo_create(surface);
    cairo_move_to(cairo, LINK_WIDTH - box.x, LINK_WIDTH - box.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
    cairo_surface_flush(surface);
    link_pieces(cairo, ink, width, width * height);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);

    for (int pixel = 0; pixel < width * height; pixel++)
        ink[pixel] = ink[pixel] > 127;
    Mask *mask = mask_create(ink, width, height, error);
    g_free(ink);
    if (mask)
        mask->least_across = mask->width / COARSEST_CELL + 1;
    return mask;
}

static PangoLayout *lay_out(const char *text)
{
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, LINE_EMS * EM * PANGO_SCALE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static bool check_layout(PangoLayout *layout, PangoRectangle box, Error *error)
{
    const char *text = pango_layout_get_text(layout);
    if (pango_layout_get_unknown_glyphs_count(layout) > 0)
        return error_option(error, "mask-text",
                            "no installed font has every letter of \"%.60s\"; install one, such as "
                            "Noto Sans",
                            text);
    return (box.width > 0 && box.height > 0) ||
           error_option(error, "mask-text", "\"%.60s\" has no letter that shows", text);
}

static bool check_text(const char *text, Error *error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return error_option(error, "mask-text", "the letters are not in UTF-8");
    return g_utf8_strlen(text, -1) <= LETTERING_MOST_LETTERS ||
           error_option(error, "mask-text", "a maze can spell up to %d letters; use fewer",
                        LETTERING_MOST_LETTERS);
}

Mask *lettered_mask_create(const char *text, Error *error)
{
    if (lettering_can_set(text) && g_utf8_validate(text, -1, NULL))
        return lettering_mask(text, error);
    if (!check_text(text, error))
        return NULL;
    g_autoptr(PangoLayout) layout = lay_out(text);
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, &box, NULL);
    return check_layout(layout, box, error) ? ink_layout(layout, box, error) : NULL;
}
