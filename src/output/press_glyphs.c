#include "output/press_glyphs.h"

#include <pango/pangocairo.h>

#include "output/press.h"

/* Outlines are taken at this size, where Cairo's fixed point is fine enough, and stored one unit
 * to the em. */
enum { EM = 1000 };

struct PressGlyphs {
    PressResources *resources;
    cairo_t *tracer;
    /* From a PangoFont to a table of PressResources by glyph number. A font's name will not do as
     * the key: a family may be split over files, and each numbers its glyphs afresh. */
    GHashTable *faces;
};

static void destroy_face(void *face)
{
    g_hash_table_destroy(face);
}

PressGlyphs *press_glyphs_create(PressResources *resources)
{
    PressGlyphs *glyphs = g_new0(PressGlyphs, 1);
    /* It has no bounds, because Cairo leaves out glyphs that would miss the surface. */
    cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    glyphs->resources = resources;
    glyphs->tracer = cairo_create(nowhere);
    glyphs->faces = g_hash_table_new_full(NULL, NULL, g_object_unref, destroy_face);
    cairo_surface_destroy(nowhere);
    return glyphs;
}

void press_glyphs_destroy(PressGlyphs *glyphs)
{
    cairo_destroy(glyphs->tracer);
    g_hash_table_destroy(glyphs->faces);
    g_free(glyphs);
}

static void write_outline(PressStream *stream, const cairo_path_t *path)
{
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        const bool is_last = i + step->header.length == path->num_data;
        if (step->header.type == CAIRO_PATH_MOVE_TO && !is_last)
            PRESS_OPERATOR(stream, "m", step[1].point.x, step[1].point.y);
        else if (step->header.type == CAIRO_PATH_LINE_TO)
            PRESS_OPERATOR(stream, "l", step[1].point.x, step[1].point.y);
        else if (step->header.type == CAIRO_PATH_CURVE_TO)
            PRESS_OPERATOR(stream, "c", step[1].point.x, step[1].point.y, step[2].point.x,
                           step[2].point.y, step[3].point.x, step[3].point.y);
        else if (step->header.type == CAIRO_PATH_CLOSE_PATH)
            press_stream_word(stream, "h");
    }
    press_stream_word(stream, "f");
}

/* The font's matrix holds its size, and the slant of an italic that the family lacks. */
static double font_size(cairo_scaled_font_t *font, cairo_matrix_t *matrix)
{
    cairo_scaled_font_get_font_matrix(font, matrix);
    return matrix->yy;
}

/* A glyph with no ink has no object. */
static PressResource trace_glyph(PressGlyphs *glyphs, cairo_scaled_font_t *font, PangoGlyph number)
{
    cairo_matrix_t matrix;
    const double enlargement = EM / font_size(font, &matrix);
    cairo_matrix_scale(&matrix, enlargement, enlargement);
    cairo_set_scaled_font(glyphs->tracer, font);
    cairo_set_font_matrix(glyphs->tracer, &matrix);
    cairo_new_path(glyphs->tracer);
    cairo_glyph_path(glyphs->tracer, &(cairo_glyph_t){.index = number}, 1);
    if (cairo_status(glyphs->tracer) != CAIRO_STATUS_SUCCESS)
        haru_fail(glyphs->resources->pdf, HPDF_INVALID_FONT);

    double left, top, right, bottom;
    cairo_path_extents(glyphs->tracer, &left, &top, &right, &bottom);
    if (right <= left)
        return (PressResource){0};
    cairo_path_t *path = cairo_copy_path(glyphs->tracer);
    write_outline(&glyphs->resources->content, path);
    cairo_path_destroy(path);

    /* A coarse renderer needs room round the ink. */
    const Box bounds =
        box_inset((Box){left, top, right - left, bottom - top}, -EM / 4.0, -EM / 4.0);
    return press_resources_add_form(glyphs->resources, 'G', bounds, 1.0 / EM);
}

static GHashTable *find_face(PressGlyphs *glyphs, PangoFont *font)
{
    GHashTable *face = g_hash_table_lookup(glyphs->faces, font);
    if (!face) {
        face = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_hash_table_insert(glyphs->faces, g_object_ref(font), face);
    }
    return face;
}

static PressResource *find_glyph(PressGlyphs *glyphs, GHashTable *face, cairo_scaled_font_t *font,
                                 PangoGlyph number)
{
    PressResource *glyph = g_hash_table_lookup(face, GUINT_TO_POINTER(number));
    if (!glyph) {
        glyph = g_new(PressResource, 1);
        *glyph = trace_glyph(glyphs, font, number);
        g_hash_table_insert(face, GUINT_TO_POINTER(number), glyph);
    }
    return glyph;
}

/* `x` and `baseline` are in Pango's units. */
static void draw_run(PressGlyphs *glyphs, PressStream *stream, const PangoLayoutRun *run, int x,
                     int baseline, double scale)
{
    PangoFont *font = run->item->analysis.font;
    cairo_scaled_font_t *scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
    if (!scaled)
        return;
    GHashTable *face = find_face(glyphs, font);
    const double size = scale * font_size(scaled, &(cairo_matrix_t){0});
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        const Point at = {x + info->geometry.x_offset, baseline + info->geometry.y_offset};
        x += info->geometry.width;
        if (info->glyph == PANGO_GLYPH_EMPTY || info->glyph & PANGO_GLYPH_UNKNOWN_FLAG)
            continue;
        PressResource *glyph = find_glyph(glyphs, face, scaled, info->glyph);
        if (glyph->object)
            press_resources_paint(glyphs->resources, glyph, stream, (Point){size, size},
                                  point_scale(at, scale / PANGO_SCALE));
    }
}

void press_glyphs_draw(PressGlyphs *glyphs, PressStream *stream, const SetText *set, bool turned)
{
    const double cosine = turned ? 0 : 1, sine = turned ? 1 : 0;
    press_stream_word(stream, "q");
    PRESS_OPERATOR(stream, "cm", cosine, sine, -sine, cosine, set->origin.x, set->origin.y);

    PangoLayoutIter *place = pango_layout_get_iter(set->layout);
    do {
        const PangoLayoutRun *run = pango_layout_iter_get_run_readonly(place);
        PangoRectangle extent;
        pango_layout_iter_get_run_extents(place, NULL, &extent);
        if (run)
            draw_run(glyphs, stream, run, extent.x, pango_layout_iter_get_baseline(place),
                     set->scale);
    } while (pango_layout_iter_next_run(place));
    pango_layout_iter_free(place);
    press_stream_word(stream, "Q");
}

/* The run's first character that is drawn in colour, or NULL. */
static const char *find_picture(const PangoLayoutRun *run, const char *text)
{
    for (int i = 0; i < run->glyphs->num_glyphs; i++)
        if (run->glyphs->glyphs[i].attr.is_color)
            return text + run->item->offset + run->glyphs->log_clusters[i];
    return NULL;
}

bool press_check_text(const SetText *set, Error *error)
{
    const char *text = pango_layout_get_text(set->layout), *picture = NULL;
    for (GSList *line = pango_layout_get_lines_readonly(set->layout); line; line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run && !picture; run = run->next)
            picture = find_picture(run->data, text);
    return !picture ||
           error_request(error,
                         "the colour emoji \"%.*s\" (U+%04X) cannot go to press; take it out of "
                         "\"%s\"",
                         (int)(g_utf8_next_char(picture) - picture), picture,
                         g_utf8_get_char(picture), text);
}
