#include "terminal/bars.h"

#include "terminal/screen.h"

enum { BAR_ROWS = 2, GAP = 2, HINTS_ALWAYS_SHOWN = 2 };

Window bars_window(void)
{
    const Place size = screen_size();
    return (Window){
        {size.column, MAX(size.row - BAR_ROWS, 1)}, screen_is_ascii(), screen_has_color()};
}

void bars_draw_header(const char *title, const char *detail, const char *status)
{
    const int status_column = MAX(screen_size().column - 1 - screen_measure(status), 0);
    const int detail_column = 1 + screen_measure(title) + GAP;
    if (detail_column <= status_column)
        screen_put((Place){1, 0}, INK_STRONG, title);
    if (detail_column + screen_measure(detail) + GAP <= status_column)
        screen_put((Place){detail_column, 0}, INK_FAINT, detail);
    screen_put((Place){status_column, 0}, INK_STRONG, status);
}

void bars_draw_banner(Ink ink, const char *text, const char *detail)
{
    const int detail_column = screen_size().column - 1 - screen_measure(detail);
    screen_fill_row(0, ink);
    if (screen_put((Place){1, 0}, ink, text).column + GAP <= detail_column)
        screen_put((Place){detail_column, 0}, ink, detail);
}

static int hint_width(const KeyHint *hint)
{
    return screen_measure(hint->key) + 1 + screen_measure(hint->meaning) + GAP;
}

void bars_draw_keys(const KeyHint *hints)
{
    int count = 0, room = screen_size().column + GAP - 1;
    while (hints[count].key)
        count++;
    const int optional = MAX(count - HINTS_ALWAYS_SHOWN, 0);
    for (int i = optional; i < count; i++)
        room -= hint_width(&hints[i]);

    Place place = {1, screen_size().row - 1};
    for (int i = 0; i < count; i++) {
        if (i < optional && (room -= hint_width(&hints[i])) < 0)
            continue;
        place = screen_put(place, INK_STRONG, hints[i].key);
        place.column++;
        place = screen_put(place, INK_FAINT, hints[i].meaning);
        place.column += GAP;
    }
}

/* The start of `text` that fits a width, up to a space if it has one. Moves `text` on. */
static char *take_line(const char **text, int width)
{
    const char *start = *text, *end = start, *space = NULL;
    for (int used = 0; *end && used < width; end = g_utf8_next_char(end)) {
        used += 1 + g_unichar_iswide(g_utf8_get_char(end));
        space = *end == ' ' ? end : space;
    }
    *text = *end && space ? space + 1 : end;
    return g_strndup(start, *text - start);
}

void bars_draw_message(Ink ink, const char *text)
{
    const Place size = screen_size();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (const char *rest = valid; *rest;)
        g_ptr_array_add(lines, take_line(&rest, MAX(size.column - 2, 1)));
    for (guint i = 0; i < lines->len; i++) {
        const int row = size.row - (int)(lines->len - i);
        screen_fill_row(row, ink);
        screen_put((Place){1, row}, ink, lines->pdata[i]);
    }
}
