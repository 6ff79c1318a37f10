#include "input/roster_header.h"

#include <string.h>

#include "input/roster_words.h"

static const char *first_text(const Spreadsheet *sheet, size_t index)
{
    return spreadsheet_entry(sheet, spreadsheet_row(sheet, index), 0)->text;
}

/* The user may give one heading, or several with commas between. */
static bool is_chosen(const char *text, const char *name_column)
{
    if (!has_letter(name_column))
        return false;
    g_auto(GStrv) parts = g_strsplit(name_column, ",", 2);
    return heading_equal(text, name_column) || heading_equal(text, parts[0]);
}

Header header_at(const Spreadsheet *sheet, size_t index, const char *name_column)
{
    const Row *row = spreadsheet_row(sheet, index);
    Header header = {.row = index};
    for (size_t i = 0; i < row->count; i++) {
        const char *text = spreadsheet_entry(sheet, row, i)->text;
        const Heading heading = heading_of(text);
        const bool chosen = is_chosen(text, name_column);
        header.known += heading || chosen;
        header.names |= chosen || (heading_names_pupil(heading) && !has_letter(name_column));
    }
    return header;
}

static bool is_before_gap(const Spreadsheet *sheet, size_t index)
{
    const uint32_t line = spreadsheet_row(sheet, index)->line;
    return index + 1 < sheet->rows->len && spreadsheet_row(sheet, index + 1)->line > line + 1;
}

bool row_is_title(const Spreadsheet *sheet, size_t index)
{
    /* A gap says nothing in a list that is double spaced. */
    const bool set_apart = is_before_gap(sheet, index) && index + 2 < sheet->rows->len &&
                           !is_before_gap(sheet, index + 1);
    const char *text = first_text(sheet, index);
    return title_signs(text) + set_apart >= 2 || (text[0] == '#' && has_letter(text)) ||
           g_str_has_suffix(text, ":");
}

/* Whether a row with just one known heading is something else after all. */
static bool is_false_header(const Spreadsheet *sheet, Header header, const char *name_column)
{
    const Row *row = spreadsheet_row(sheet, header.row);
    const char *first = first_text(sheet, header.row);
    if (header.known > 1 || (header.names && has_letter(name_column)))
        return false;

    /* A note above the header, as in "Students: | 28". */
    if (row->count == 2 && (g_str_has_suffix(first, ":") || heading_of(first) == HEADING_GROUP ||
                            !has_letter(spreadsheet_entry(sheet, row, 1)->text)))
        return !header.names || header.row + 1 == sheet->rows->len ||
               header_at(sheet, header.row + 1, name_column).names;
    if (!header.names)
        return row->count == 1 && heading_of(first) != HEADING_LEVEL;

    /* A pupil called Nom, below another pupil. */
    return header.row > 0 && heading_is_also_name(first) && !is_before_gap(sheet, header.row - 1) &&
           spreadsheet_row(sheet, header.row - 1)->count >= row->count &&
           title_signs(first_text(sheet, 0)) == 0;
}

static bool is_better(Header a, Header b)
{
    return a.names != b.names ? a.names : a.known > b.known;
}

Header header_find(const Spreadsheet *sheet, const char *name_column)
{
    Header best = {0};
    for (size_t i = 0; i < MIN(sheet->rows->len, HEADER_REACH); i++) {
        const Header header = header_at(sheet, i, name_column);
        /* "Students" over "Name" is a title over a header. */
        const bool follows_title = best.known == 1 && best.row + 1 == i && header.names &&
                                   spreadsheet_row(sheet, best.row)->count == 1 &&
                                   !heading_is_also_name(first_text(sheet, i));
        if ((is_better(header, best) || follows_title) &&
            !is_false_header(sheet, header, name_column))
            best = header;
        if (best.names && best.known > 1)
            break;
    }
    return best;
}
