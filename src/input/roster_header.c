#include "input/roster_header.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_headings.h"

static const char *first_text(const Spreadsheet *sheet, size_t index)
{
    return spreadsheet_entry(sheet, spreadsheet_row(sheet, index), 0)->text;
}

/* Rather than a column's number or letter. */
static bool is_heading(const char *choice)
{
    return has_letter(choice) && !g_regex_match_simple("^ *([a-z]|\\d+) *(, *([a-z]|\\d+) *)*$",
                                                       choice, G_REGEX_CASELESS, 0);
}

/* The user may give one heading, or several with commas between. */
static bool is_chosen(const char *text, const char *choice)
{
    if (!has_letter(choice) || choice_is_none(choice))
        return false;
    g_auto(GStrv) parts = g_strsplit(choice, ",", 2);
    return heading_equal(text, choice) || heading_equal(text, parts[0]);
}

/* "Student" is no heading in a column of roles. */
static bool is_among_values(const Spreadsheet *sheet, size_t index, const Entry *entry)
{
    if (spreadsheet_row(sheet, index)->count == 1 || !is_stock_value(entry->text))
        return false;
    const Tally below = tally_column(sheet, index + 1, entry->column, is_stock_value);
    if (below.filled > 0)
        return tally_is_most(below);
    return index > 0 && is_stock_value(spreadsheet_cell(sheet, spreadsheet_row(sheet, index - 1),
                                                        entry->column));
}

Header header_at(const Spreadsheet *sheet, size_t index, const RosterOptions *options)
{
    const Row *row = spreadsheet_row(sheet, index);
    const bool named_by_user = is_heading(roster_choice(options, FIELD_NAME));
    Header header = {.row = index};
    size_t addresses = 0;
    for (size_t i = 0; i < row->count; i++) {
        const Entry *entry = spreadsheet_entry(sheet, row, i);
        Meaning heading = heading_of(entry->text);
        if (heading && is_among_values(sheet, index, entry))
            heading = HEADING_NONE;
        bool chosen = false;
        for (FieldKind field = 0; field < FIELD_COUNT; field++)
            chosen |= is_chosen(entry->text, roster_choice(options, field));
        header.known += heading || chosen;
        header.names |= is_chosen(entry->text, roster_choice(options, FIELD_NAME)) ||
                        (heading_names_pupil(heading) && !named_by_user);
        addresses += strchr(entry->text, '@') && strchr(entry->text, '.');
    }
    return addresses < header.known ? header : (Header){.row = index};
}

static bool is_before_gap(const Spreadsheet *sheet, size_t index)
{
    const uint32_t line = spreadsheet_row(sheet, index)->line;
    return index + 1 < sheet->rows->len && spreadsheet_row(sheet, index + 1)->line > line + 1;
}

/* A gap says nothing in a list that is double spaced. */
bool row_is_set_apart(const Spreadsheet *sheet, size_t index)
{
    return is_before_gap(sheet, index) && index + 2 < sheet->rows->len &&
           !is_before_gap(sheet, index + 1);
}

bool row_follows_gap(const Spreadsheet *sheet, size_t index)
{
    return index > 1 && is_before_gap(sheet, index - 1) && !is_before_gap(sheet, index - 2);
}

static bool has_only_labels(const Spreadsheet *sheet, size_t index)
{
    const Row *row = spreadsheet_row(sheet, index);
    for (size_t i = 0; i < row->count; i++)
        if (!is_label(spreadsheet_entry(sheet, row, i)->text))
            return false;
    return true;
}

static bool is_over_labels(const Spreadsheet *sheet, size_t index)
{
    const size_t end = MIN(sheet->rows->len, index + HEADER_REACH);
    size_t labels = 0;
    for (size_t i = index + 1; i < end; i++)
        labels += has_only_labels(sheet, i);
    return 2 * labels >= end - index - 1;
}

/* A line with no number or bullet, above lines that have them. */
static bool is_over_marked_list(const Spreadsheet *sheet, size_t index)
{
    return index + 2 < sheet->rows->len && !list_mark_size(first_text(sheet, index)) &&
           list_mark_size(first_text(sheet, index + 1)) &&
           list_mark_size(first_text(sheet, index + 2));
}

bool row_is_title(const Spreadsheet *sheet, size_t index)
{
    /* A list of "Group 1" to "Group 6" has no title. */
    if (has_only_labels(sheet, index))
        return !is_over_labels(sheet, index);
    const char *text = first_text(sheet, index);
    if (spreadsheet_row(sheet, index)->count == 1 &&
        (heading_mentions_name(text) || is_over_marked_list(sheet, index)))
        return true;
    return title_signs(text) + row_is_set_apart(sheet, index) >= 2 ||
           (text[0] == '#' && has_letter(text)) || g_str_has_suffix(text, ":");
}

bool row_begins_section(const Spreadsheet *sheet, size_t index, const RosterOptions *options)
{
    if (spreadsheet_row(sheet, index)->count > 1 || index == 0 || index + 1 == sheet->rows->len ||
        !(list_mark_size(first_text(sheet, index)) || is_before_gap(sheet, index - 1)))
        return false;
    const Header next = header_at(sheet, index + 1, options);
    return next.names && next.known > 1;
}

/* Whether a row with just one known heading is something else after all. */
static bool is_false_header(const Spreadsheet *sheet, Header header, const RosterOptions *options)
{
    const Row *row = spreadsheet_row(sheet, header.row);
    const char *first = first_text(sheet, header.row);
    if (header.known > 1 || (header.names && is_heading(roster_choice(options, FIELD_NAME))))
        return false;

    /* A note above the header, as in "Students: | 28". */
    if (row->count == 2 && (g_str_has_suffix(first, ":") || heading_of(first) == HEADING_GROUP ||
                            !has_letter(spreadsheet_entry(sheet, row, 1)->text)))
        return !header.names || header.row + 1 == sheet->rows->len ||
               header_at(sheet, header.row + 1, options).names;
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

Header header_find(const Spreadsheet *sheet, const RosterOptions *options)
{
    Header best = {0};
    for (size_t i = 0; i < MIN(sheet->rows->len, HEADER_REACH); i++) {
        const Header header = header_at(sheet, i, options);
        /* "Students" over "Name" is a title over a header. */
        const bool follows_title = best.known == 1 && best.row + 1 == i && header.names &&
                                   spreadsheet_row(sheet, best.row)->count == 1 &&
                                   !heading_is_also_name(first_text(sheet, i));
        if ((is_better(header, best) || follows_title) && !is_false_header(sheet, header, options))
            best = header;
        if (best.names && best.known > 1)
            break;
    }
    return best;
}
