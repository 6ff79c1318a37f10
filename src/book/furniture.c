#include "book/furniture.h"

#include <stdio.h>

#include "document/wording.h"
#include "figure/art.h"

enum { LETTER_WIDTH = 612, LETTER_HEIGHT = 792, FOOT_GAP = 8, HEADING_TYPE = 30 };

static const double HAIRLINE = 0.5;

typedef struct {
    char text[sizeof "-2147483648"];
} Numeral;

static Numeral numeral(int32_t number)
{
    Numeral result;
    snprintf(result.text, sizeof result.text, "%d", number);
    return result;
}

int puzzle_level(const Puzzle *puzzle)
{
    const Level level =
        CLAMP(effort_level(puzzle->effort), LEVEL_LOWEST, level_ceiling(puzzle->level));
    return (level + LEVEL_UNIT / 2) / LEVEL_UNIT;
}

char *book_words(const Document *document, OptionId id, Subject subject)
{
    const Chapter *chapter = subject.chapter;
    const Numeral count = numeral(document->puzzles->len), page = numeral(subject.page);
    const Numeral from = numeral(subject.range.from), to = numeral(subject.range.to);
    const Numeral year = numeral(date_split(document->today).year);
    const Numeral level = numeral(subject.puzzle ? puzzle_level(subject.puzzle) : subject.range.to);
    const Numeral ordinal = numeral(chapter ? chapter->number : 1);
    const Placeholder placeholders[] = {
        {"count", count.text},
        {"page", page.text},
        {"from", from.text},
        {"to", to.text},
        {"year", year.text},
        {"level", level.text},
        {"chapter", ordinal.text},
        {"author", options_text(document->options, OPTION_AUTHOR)},
        {0},
    };
    const char *pattern = options_text(chapter ? chapter->options : document->options, id);
    return g_strstrip(wording_fill(document, pattern, subject.puzzle, placeholders));
}

Folio folio_open(const Document *document, const Look *look, uint32_t number, Page *page)
{
    const Point paper = document->paper;
    const double zoom = MIN(paper.x / LETTER_WIDTH, paper.y / LETTER_HEIGHT);
    return (Folio){document, look, page, document_area(document, number), zoom};
}

void folio_write(const Folio *folio, Box box, OptionId id, Subject subject, Type type)
{
    g_autofree char *text = book_words(folio->document, id, subject);
    page_text(folio->page, box, text, type);
}

static double letter_ems(gunichar letter)
{
    if (g_unichar_iszerowidth(letter))
        return 0;
    return g_unichar_iswide(letter) ? 1 : g_unichar_isupper(letter) ? 0.8 : 0.58;
}

double estimate_ems(const char *text)
{
    double ems = 0;
    for (; *text; text = g_utf8_next_char(text))
        ems += letter_ems(g_utf8_get_char(text));
    return ems;
}

void folio_write_line(const Folio *folio, Box box, const char *text, Type type)
{
    const char *end = text;
    for (double room = box.width / type.size - 2; *end && room > 0; end = g_utf8_next_char(end))
        room -= letter_ems(g_utf8_get_char(end));
    g_autofree char *line = g_strdup_printf("%.*s%s", (int)(end - text), text, *end ? "…" : "");
    page_text(folio->page, box, line, type);
}

Type folio_quiet_type(const Folio *folio, double size)
{
    Type type = look_text(folio->look, size);
    type.color = color_mix(type.color, COLOR_WHITE, 0.2);
    return type;
}

void folio_rule(const Folio *folio, Box box)
{
    const Color color = color_mix(folio->look->accent_color, COLOR_WHITE, 0.6);
    const Pen pen = look_pen(folio->look, color, HAIRLINE);
    page_move(folio->page, (Point){box.x + pen.width / 2, box_centre(box).y});
    page_line(folio->page, (Point){box.x + box.width - pen.width / 2, box_centre(box).y});
    page_stroke(folio->page, pen);
}

void folio_level_marks(const Folio *folio, Box box, int level)
{
    const int count = MAX(level, LEVEL_MARKS);
    const double step = box.width / count;
    const Color dark = folio->look->accent_color;
    for (int i = 0; i < count; i++) {
        const Point centre = box_centre(box_take_left(&box, step));
        if (folio->look->markers == MARKERS_HAMSTER)
            art_add_star(folio->page, centre, 0.48 * step);
        else
            page_circle(folio->page, centre, 0.34 * step);
        page_fill(folio->page, i < level ? dark : color_mix(dark, COLOR_WHITE, 0.82));
    }
}

static bool has_words(const Folio *folio, OptionId id)
{
    return *options_text(folio->document->options, id);
}

static double foot_line(const Folio *folio)
{
    return line_height(look_text(folio->look, SMALL_TYPE + 2));
}

Box folio_take_foot(Folio *folio)
{
    const unsigned lines = has_words(folio, OPTION_FOOTER) +
                           (has_words(folio, OPTION_PAGE_LABEL) ||
                            options_flag(folio->document->options, OPTION_RUNNING_TITLES));
    const Box foot = box_take_bottom(&folio->room, lines * foot_line(folio));
    box_take_bottom(&folio->room, lines ? FOOT_GAP : 0);
    return foot;
}

void folio_foot(Folio *folio, const Leaf *leaf, const char *section)
{
    const Document *document = folio->document;
    const Subject subject = {
        .puzzle = leaf->puzzles.count ? document_puzzle(document, leaf->puzzles.first) : NULL,
        .page = leaf->number,
    };
    Box foot = folio_take_foot(folio);
    Type quiet = folio_quiet_type(folio, SMALL_TYPE + 0.5);
    quiet.across = ALIGN_CENTRE;
    if (has_words(folio, OPTION_FOOTER))
        folio_write(folio, box_take_top(&foot, foot_line(folio)), OPTION_FOOTER, subject, quiet);

    const bool on_right = leaf->number % 2;
    Type bold = look_text(folio->look, SMALL_TYPE + 2);
    bold.bold = true;
    bold.across = quiet.across = on_right ? ALIGN_END : ALIGN_START;
    g_autofree char *number = book_words(document, OPTION_PAGE_LABEL, subject);
    const double width = *number ? (estimate_ems(number) + 1) * bold.size : 0;
    page_text(folio->page, (on_right ? box_take_right : box_take_left)(&foot, width), number, bold);
    if (options_flag(document->options, OPTION_RUNNING_TITLES))
        folio_write_line(folio, foot, on_right && section ? section : document->title, quiet);
}

void folio_heading(Folio *folio, const char *text)
{
    Type type = look_heading(folio->look, HEADING_TYPE * folio->zoom);
    type.across = ALIGN_CENTRE;
    page_text(folio->page, box_take_top(&folio->room, *text ? line_height(type) : 0), text, type);
}

void folio_bookmark(const Folio *folio, const char *title, uint32_t depth)
{
    if (*title)
        page_bookmark(folio->page, title, depth);
}
