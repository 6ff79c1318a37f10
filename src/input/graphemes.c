#include "input/graphemes.h"

#include <pango/pango.h>

GStrv graphemes_split(const char *text)
{
    const int length = (int)g_utf8_strlen(text, -1);
    PangoLogAttr *places = g_new0(PangoLogAttr, length + 1);
    pango_get_log_attrs(text, -1, -1, pango_language_from_string("en"), places, length + 1);
    g_autoptr(GStrvBuilder) graphemes = g_strv_builder_new();
    const char *end = text;
    for (int i = 1; i <= length; i++) {
        end = g_utf8_next_char(end);
        if (!places[i].is_cursor_position)
            continue;
        g_autofree char *grapheme = g_strndup(text, end - text);
        g_strv_builder_add(graphemes, grapheme);
        text = end;
    }
    g_free(places);
    return g_strv_builder_end(graphemes);
}
