#include "output/fonts.h"

#include <pango/pangocairo.h>

#include "base/names.h"

PangoContext *fonts_create_context(void)
{
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(map);
    pango_cairo_context_set_resolution(context, 72);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

static const char *generic_family(size_t index)
{
    static const char *const names[] = {"sans-serif", "sans",    "serif",     "monospace", "mono",
                                        "cursive",    "fantasy", "system-ui", NULL};
    return names[index];
}

bool fonts_check_families(PangoContext *context, const char *families, Error *error)
{
    g_auto(GStrv) names = g_strsplit(families, ",", -1);
    for (char **name = names; *name; name++)
        if (names_index(generic_family, g_strstrip(*name)) >= 0)
            return true;

    g_autofree PangoFontFamily **installed = NULL;
    int count = 0;
    pango_context_list_families(context, &installed, &count);
    for (char **name = names; *name; name++)
        for (int i = 0; i < count; i++)
            if (name_equal(*name, pango_font_family_get_name(installed[i])))
                return true;
    return error_option(error, "font",
                        "the font \"%s\" is not installed; `fc-list : family` lists those that are",
                        families);
}

static const char *package_for(gunichar character)
{
    switch (g_unichar_get_script(character)) {
    case G_UNICODE_SCRIPT_HAN:
    case G_UNICODE_SCRIPT_HIRAGANA:
    case G_UNICODE_SCRIPT_KATAKANA:
    case G_UNICODE_SCRIPT_HANGUL:
    case G_UNICODE_SCRIPT_BOPOMOFO:
        return "Noto Sans CJK (fonts-noto-cjk)";
    case G_UNICODE_SCRIPT_COMMON:
        return character >= 0x1f000 ? "Symbola (fonts-symbola)" : "Noto Sans (fonts-noto-core)";
    default:
        return "Noto Sans (fonts-noto-core)";
    }
}

static gunichar first_missing(PangoLayout *layout)
{
    for (GSList *lines = pango_layout_get_lines_readonly(layout); lines; lines = lines->next) {
        for (GSList *runs = ((PangoLayoutLine *)lines->data)->runs; runs; runs = runs->next) {
            const PangoGlyphString *string = ((PangoGlyphItem *)runs->data)->glyphs;
            for (int i = 0; i < string->num_glyphs; i++)
                if (string->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    return string->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
    }
    return 0;
}

bool fonts_check_glyphs(PangoLayout *layout, Error *error)
{
    if (pango_layout_get_unknown_glyphs_count(layout) == 0)
        return true;
    const gunichar missing = first_missing(layout);
    return error_request(error,
                         "no installed font has the character U+%04X in \"%.200s\"; leave it out, "
                         "or install a font that has it, such as %s",
                         missing, pango_layout_get_text(layout), package_for(missing));
}
