#include "output/fonts.h"

#include <pango/pangocairo.h>
#include <string.h>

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

static bool has_han(const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        if (g_unichar_get_script(g_utf8_get_char(text)) == G_UNICODE_SCRIPT_HAN)
            return true;
    return false;
}

/* Chinese and Japanese write many of the same characters differently. Where the language is
 * neither, Pango and Fontconfig would ask the locale, and one command would print two ways. */
static const Language *language_of_letters(const Language *language, const char *text)
{
    const bool is_undecided =
        has_han(text) && !pango_language_includes_script(
                             pango_language_from_string(language_code(language)), PANGO_SCRIPT_HAN);
    return is_undecided ? language_built_in(language_index("ja")) : language;
}

/* The language's own fonts go before a generic family, which could stand for any. */
static char *add_own_fonts(const char *families, const Language *language)
{
    g_autofree char *lower = g_ascii_strdown(families, -1);
    const bool is_serif = strstr(lower, "serif") && !strstr(lower, "sans");
    const char *own = language_words(language, "", is_serif ? "serif-fonts" : "fonts", "");
    g_auto(GStrv) names = g_strsplit(families, ",", -1);
    for (char **name = names; *own && *name; name++) {
        if (names_index(generic_family, g_strstrip(*name)) >= 0) {
            g_autofree char *generic = *name;
            *name = g_strjoin(",", own, generic, NULL);
            return g_strjoinv(",", names);
        }
    }
    return g_strjoin(",", families, *own ? own : NULL, NULL);
}

void fonts_choose(PangoLayout *layout, const Type *type, double size)
{
    const Language *language = language_of_letters(type->language, pango_layout_get_text(layout));
    g_autofree char *families = add_own_fonts(type->font, language);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, families);
    pango_font_description_set_weight(font, type->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, type->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    if (!language)
        return;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(
        attributes, pango_attr_language_new(pango_language_from_string(language_code(language))));
    pango_layout_set_attributes(layout, attributes);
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
