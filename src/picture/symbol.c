#include "picture/symbol.h"

#include <pango/pangocairo.h>

#include "output/fonts.h"

/* The second is about the size of the bitmaps in a colour font, so their resolution is told truly.
 */
enum { OUTLINE_EM = 1000, BITMAP_EM = 128 };
enum { LONGEST_SYMBOL = 64 }; /* bytes */

/* For an emoji Pango would go straight to a colour font, so these are asked first. */
static const char *const OUTLINE_FAMILIES[] = {"Symbola", "Noto Emoji", "Noto Sans Symbols2"};

typedef enum { GLYPH_MISSING, GLYPH_OUTLINE, GLYPH_BITMAP } GlyphKind;

bool symbol_is_one(const char *text)
{
    PangoLogAttr places[LONGEST_SYMBOL + 1];
    if (!*text || strlen(text) > LONGEST_SYMBOL || !g_utf8_validate(text, -1, NULL))
        return false;
    const int length = (int)g_utf8_strlen(text, -1);
    pango_default_break(text, -1, NULL, places, length + 1);
    for (int i = 1; i < length; i++)
        if (places[i].is_cursor_position)
            return false;
    return true;
}

/* Without the marks that choose a colour, a skin tone or a style, which an outline has none of. */
static char *strip_colors(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (at == text || !(c == 0xfe0e || c == 0xfe0f || (c >= 0x1f3fb && c <= 0x1f3ff)))
            g_string_append_unichar(plain, c);
    }
    return g_string_free(plain, FALSE);
}

static void set_font(PangoLayout *layout, const char *family, int size, bool falls_back)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, family);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_fallback_new(falls_back));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

/* A font that lacks a joined emoji or a flag sets its parts side by side, which is not it. */
static GlyphKind examine(PangoLayout *layout, bool is_letter)
{
    int parts = 0;
    bool in_color = false;
    for (GSList *runs = pango_layout_get_line_readonly(layout, 0)->runs; runs; runs = runs->next) {
        const PangoGlyphString *string = ((PangoGlyphItem *)runs->data)->glyphs;
        for (int i = 0; i < string->num_glyphs; i++) {
            parts += string->glyphs[i].geometry.width > 0;
            in_color |= string->glyphs[i].attr.is_color;
        }
    }
    if (pango_layout_get_unknown_glyphs_count(layout) > 0 || (parts > 1 && !is_letter))
        return GLYPH_MISSING;
    return in_color ? GLYPH_BITMAP : GLYPH_OUTLINE;
}

static GlyphKind choose_font(PangoLayout *layout, const char *text, bool is_letter)
{
    g_autofree char *plain = strip_colors(text);
    pango_layout_set_text(layout, plain, -1);
    for (size_t i = 0; !is_letter && i < G_N_ELEMENTS(OUTLINE_FAMILIES); i++) {
        set_font(layout, OUTLINE_FAMILIES[i], OUTLINE_EM, false);
        if (examine(layout, is_letter) == GLYPH_OUTLINE)
            return GLYPH_OUTLINE;
    }
    pango_layout_set_text(layout, text, -1);
    set_font(layout, "sans-serif", OUTLINE_EM, true);
    return examine(layout, is_letter);
}

static Point point_of(const cairo_path_data_t *data)
{
    return (Point){data->point.x, data->point.y};
}

/* With `hides_ground`, each contour is filled in white as it closes. */
static void add_contours(Page *page, const cairo_path_t *path, bool hides_ground)
{
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        if (step->header.type == CAIRO_PATH_MOVE_TO)
            page_move(page, point_of(step + 1));
        else if (step->header.type == CAIRO_PATH_LINE_TO)
            page_line(page, point_of(step + 1));
        else if (step->header.type == CAIRO_PATH_CURVE_TO)
            page_curve(page, point_of(step + 1), point_of(step + 2), point_of(step + 3));
        else if (hides_ground)
            page_fill(page, COLOR_WHITE);
    }
}

/* A symbol is white within its lines, so that it stands out from a coloured cover. */
static Picture *trace(PangoLayout *layout, const char *text, bool is_letter, Error *error)
{
    cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cairo = cairo_create(nowhere);
    pango_cairo_layout_path(cairo, layout);
    cairo_path_t *path = cairo_copy_path(cairo);
    g_autoptr(Page) page = page_create(NULL);
    if (!is_letter)
        add_contours(page, path, true);
    add_contours(page, path, false);
    const Box shown = path_bounds((Path){page->steps, page->step_count}, (Pen){0}, TRANSFORM_NONE);
    page_fill(page, COLOR_BLACK);
    cairo_path_destroy(path);
    cairo_destroy(cairo);
    cairo_surface_destroy(nowhere);
    if (!box_is_empty(shown))
        return picture_from_drawing(text, g_steal_pointer(&page), shown, shown);
    error_request(error, "the character U+%04X is blank; choose another picture",
                  g_utf8_get_char(text));
    return NULL;
}

static cairo_status_t append_bytes(void *array, const unsigned char *bytes, unsigned size)
{
    g_byte_array_append(array, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* As a PNG, it is trimmed, turned grey and checked for a press like any other. */
static Picture *photograph(PangoLayout *layout, const char *text, Error *error)
{
    set_font(layout, "sans-serif", BITMAP_EM, true);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * BITMAP_EM, 2 * BITMAP_EM);
    cairo_t *cairo = cairo_create(image);
    cairo_move_to(cairo, BITMAP_EM / 4.0, BITMAP_EM / 4.0);
    pango_cairo_show_layout(cairo, layout);
    cairo_destroy(cairo);
    GByteArray *array = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, append_bytes, array);
    cairo_surface_destroy(image);

    g_autoptr(GBytes) png = g_byte_array_free_to_bytes(array);
    PictureFile *file = picture_file_decode(png, error);
    return file ? picture_from_file(text, file) : NULL;
}

Picture *symbol_create_picture(const char *text, Error *error)
{
    PangoContext *context = fonts_create_context();
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    const bool is_letter = g_unichar_isalnum(g_utf8_get_char(text));
    const GlyphKind kind = choose_font(layout, text, is_letter);
    if (kind == GLYPH_OUTLINE)
        return trace(layout, text, is_letter, error);
    if (kind == GLYPH_BITMAP)
        return photograph(layout, text, error);
    error_request(error,
                  "no installed font draws \"%s\" (U+%04X); use an SVG or PNG of it, or install a "
                  "font that has it, such as fonts-symbola or fonts-noto-color-emoji",
                  text, g_utf8_get_char(text));
    return NULL;
}
