#include "layout/blanks.h"

#include "figure/cell_text.h"

/* In widths of a blank, from the start of one to the start of the next. */
static const double SPACE = 0.7, SIGN = 0.5, ROW_HEIGHT = 1.45, LINE = 0.82;

static const double WIDEST_BLANK = 24, WIDEST_FILLED = 18; /* points on Letter */
static const double MOST_OF_PANEL = 0.2, SHRINK = 0.95, LEAST_FOR_ONE_ROW = 0.75;

static bool is_space(const Grapheme *grapheme)
{
    return *grapheme->text == ' ';
}

static double advance_of(const Grapheme *grapheme)
{
    return grapheme->is_hidden ? 1 : is_space(grapheme) ? SPACE : SIGN;
}

typedef struct {
    uint32_t first, end;
    double width;
} BlankRow;

/* As many words as fit in so many blanks' width. A word is broken only if it is longer than that.
 */
static BlankRow row_from(const Secret *message, uint32_t first, double most)
{
    first += is_space(&message->graphemes[first]);
    BlankRow row = {first, first, 0}, whole = row;
    for (; row.end < message->count; row.end++) {
        const Grapheme *next = &message->graphemes[row.end];
        if (is_space(next))
            whole = row;
        if (row.end > first && row.width + advance_of(next) > most)
            return whole.end > first ? whole : row;
        row.width += advance_of(next);
    }
    return row;
}

static double height_at(const Secret *message, double width, double blank)
{
    unsigned rows = 0;
    for (uint32_t done = 0; done < message->count; rows++)
        done = row_from(message, done, width / blank).end;
    return rows * ROW_HEIGHT * blank;
}

/* Blanks are narrowed a little if that puts them all in one row. */
static double fit_blank(const Secret *message, Point room, double blank)
{
    double whole = 1e-6;
    for (uint32_t i = 0; i < message->count; i++)
        whole += advance_of(&message->graphemes[i]);
    const double in_one_row = room.x / whole;
    if (in_one_row > LEAST_FOR_ONE_ROW * blank)
        blank = fmin(blank, in_one_row);
    while (blank > 1 && height_at(message, room.x, blank) > room.y + 1e-6)
        blank *= SHRINK;
    return blank;
}

static bool reads_leftward(const Secret *message)
{
    for (uint32_t i = 0; i < message->count; i++) {
        const gunichar character = g_utf8_get_char(message->graphemes[i].text);
        const GUnicodeScript script = g_unichar_get_script(character);
        if (g_unichar_isalpha(character))
            return script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW ||
                   script == G_UNICODE_SCRIPT_SYRIAC || script == G_UNICODE_SCRIPT_THAANA ||
                   script == G_UNICODE_SCRIPT_NKO || script == G_UNICODE_SCRIPT_ADLAM;
    }
    return false;
}

static void draw_row(const Layout *panel, const Secret *message, BlankRow row, Box box,
                     bool is_filled)
{
    const double blank = box.height / ROW_HEIGHT, way = reads_leftward(message) ? -1 : 1;
    const Type type = cell_text_type(&panel->look, fmax(0.75 * blank, panel->look.smallest_text));
    const Pen pen = look_pen(&panel->look, panel->look.text_color, 0.04 * blank);
    double x = box_centre(box).x - way * row.width * blank / 2;
    for (uint32_t i = row.first; i < row.end; i++) {
        const Grapheme *grapheme = &message->graphemes[i];
        const double step = way * advance_of(grapheme) * blank, middle = x + step / 2;
        const double y = box.y + box.height - 0.1 * blank;
        if (grapheme->is_hidden) {
            page_move(panel->page, (Point){middle - LINE * blank / 2, y});
            page_line(panel->page, (Point){middle + LINE * blank / 2, y});
            page_stroke(panel->page, pen);
        }
        if (grapheme->is_hidden ? is_filled : !is_space(grapheme))
            page_text(panel->page,
                      box_around((Point){middle, y - 0.58 * blank}, fabs(step), 1.3 * blank),
                      grapheme->text, type);
        x += step;
    }
}

void blanks_draw(Layout *panel, bool is_filled)
{
    const Secret usual = secrets_turn(&panel->subject.chapter->settings->mazes.secrets, 0);
    if (usual.kind != SECRET_MESSAGE)
        return;
    const double width = panel->room.width;
    const double widest =
        fmin(layout_space(panel, is_filled ? WIDEST_FILLED : WIDEST_BLANK), width / 12);
    const Point most = {width, MOST_OF_PANEL * panel->room.height};
    Box strip = box_take_bottom(
        &panel->room, fmin(most.y, height_at(&usual, width, fit_blank(&usual, most, widest))));

    const Secret *message = &panel->subject.puzzle->recipe.secret;
    const double blank = fit_blank(message, (Point){width, strip.height}, widest);
    for (BlankRow row = {0, 0, 0}; row.end < message->count;) {
        row = row_from(message, row.end, width / blank);
        draw_row(panel, message, row, box_take_top(&strip, ROW_HEIGHT * blank), is_filled);
    }
}
