/* The columns of a roster that has no heading that we know. They are told by what they hold. */
#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_columns.h"
#include "input/roster_header.h"
#include "input/roster_headings.h"

enum { FEWEST_ROWS = 3 }; /* to guess from */

/* Headings that we do not know still show, as words over a column of numbers or addresses. */
static bool is_unknown_header(const Spreadsheet *sheet, size_t index)
{
    const Row *row = spreadsheet_row(sheet, index);
    for (size_t i = 0; row->count > 1 && i < MIN(row->count, HEADER_REACH); i++) {
        const Entry *entry = spreadsheet_entry(sheet, row, i);
        const Tally names = tally_column(sheet, index + 1, entry->column, could_be_name);
        const Tally words = tally_column(sheet, index + 1, entry->column, has_letter);
        if (heading_mentions_name(entry->text))
            return true;
        if (is_stock_value(entry->text)) /* as "absent" among marks */
            continue;
        if (names.filled > 0 && ((could_be_name(entry->text) && names.passed == 0) ||
                                 (has_letter(entry->text) && words.passed == 0)))
            return true;
    }
    return false;
}

/* Whether a row begins with its place in a list, as a word processor's numbers and bullets do. */
static bool is_numbered(const Spreadsheet *sheet, size_t index, size_t first_row)
{
    const char *text = spreadsheet_entry(sheet, spreadsheet_row(sheet, index), 0)->text;
    return !text[list_mark_size(text)] ||
           g_ascii_string_to_unsigned(text, 10, index - first_row + 1, index - first_row + 1, NULL,
                                      NULL);
}

/* Whether nothing but list marks stands outside this column. */
static bool is_only_column(const Spreadsheet *sheet, size_t first_row, uint32_t column)
{
    for (size_t i = first_row; i < sheet->rows->len; i++) {
        const Row *row = spreadsheet_row(sheet, i);
        for (size_t k = is_numbered(sheet, i, first_row); k < row->count; k++)
            if (spreadsheet_entry(sheet, row, k)->column != column)
                return false;
    }
    return true;
}

/* The first of the fullest rows near the top. */
static const Row *fullest_row(const Spreadsheet *sheet, size_t first_row)
{
    const Row *fullest = spreadsheet_row(sheet, first_row);
    for (size_t i = first_row; i < MIN(sheet->rows->len, HEADER_REACH); i++)
        if (spreadsheet_row(sheet, i)->count > fullest->count)
            fullest = spreadsheet_row(sheet, i);
    return fullest;
}

static bool has_digit(const Spreadsheet *sheet, const Row *row)
{
    for (size_t i = 0; i < row->count; i++)
        if (strpbrk(spreadsheet_entry(sheet, row, i)->text, DIGITS))
            return true;
    return false;
}

/* As in "1001;Ruiz;Ana;4B". Without a digit, the first row could be headings that we do not know.
 */
static bool are_halves_of_names(const Spreadsheet *sheet, size_t first_row, const Field *found)
{
    bool are_halves = found->count > 1 && found->columns[1] == found->columns[0] + 1 &&
                      sheet->rows->len - first_row >= FEWEST_ROWS &&
                      has_digit(sheet, spreadsheet_row(sheet, first_row));
    for (size_t i = 0; are_halves && i < 2; i++)
        are_halves =
            column_varies(sheet, first_row, found->columns[i]) &&
            !tally_is_most(tally_column(sheet, first_row, found->columns[i], is_full_name));
    return are_halves;
}

/* As "ana.ruiz" or "s1042". */
static bool is_login(const char *text)
{
    return g_regex_match_simple("^(\\p{Ll}+[._]\\p{Ll}+|\\pL+[-_]?\\d+)$", text, 0, 0);
}

/* Of the columns that could hold names, the first, unless its neighbour could be the other half or
 * a later one holds whole names too. With none, the only one that holds logins. */
static Field likely_names(const Spreadsheet *sheet, size_t first_row, const Row *shown)
{
    Field words = {0}, logins = {0};
    size_t whole = 0;
    for (size_t i = 0; i < MIN(shown->count, HEADER_REACH); i++) {
        const uint32_t column = spreadsheet_entry(sheet, shown, i)->column;
        if (!column_varies(sheet, first_row, column))
            continue;
        if (tally_is_most(tally_column(sheet, first_row, column, is_login))) {
            field_add(&logins, column);
        } else if (tally_is_most(tally_column(sheet, first_row, column, could_be_name))) {
            whole += words.count > 0 &&
                     tally_is_most(tally_column(sheet, first_row, column, is_full_name));
            field_add(&words, column);
        }
    }
    if (words.count == 0)
        return logins.count == 1 ? logins : (Field){0};
    if (words.count > 1 && (whole > 0 || words.columns[1] == words.columns[0] + 1))
        return (Field){0};
    words.count = 1;
    return words;
}

static bool take_likely_names(const Spreadsheet *sheet, const Row *shown, Columns *columns,
                              Error *error)
{
    const Row *row = spreadsheet_row(sheet, columns->first_row);
    const Field name = columns->fields[FIELD_NAME] = likely_names(sheet, columns->first_row, shown);
    if (name.count == 0 || sheet->rows->len - columns->first_row < FEWEST_ROWS)
        return columns_ask_for_names(sheet, shown, error);
    spreadsheet_warn(sheet, row->line,
                     "took the names from column %u, beginning with \"%.60s\"; if they are "
                     "elsewhere, or that is a heading, give --name-column",
                     name.columns[0] + 1, spreadsheet_cell(sheet, row, name.columns[0]));
    return true;
}

static bool guess_names(const Spreadsheet *sheet, const Row *shown, Columns *columns, Error *error)
{
    const size_t first_row = columns->first_row;
    const Row *row = spreadsheet_row(sheet, first_row);
    const uint32_t last = spreadsheet_entry(sheet, row, row->count - 1)->column;
    Field *name = &columns->fields[FIELD_NAME];
    if (is_only_column(sheet, first_row, last)) {
        field_add(name, last);
        return true;
    }
    *name = columns_with_names(sheet, first_row, shown);
    if (name->count == 1 && column_varies(sheet, first_row, name->columns[0]))
        return true;
    if (!are_halves_of_names(sheet, first_row, name))
        return take_likely_names(sheet, shown, columns, error);
    name->count = 2;
    const uint32_t left = name->columns[0] + 1, right = left + 1;
    spreadsheet_warn(sheet, row->line,
                     "joined columns %u and %u as the names; if the last names come first, give "
                     "--name-column %u,%u",
                     left, right, right, left);
    return true;
}

/* Small numbers beside the names may be levels, but as well ages or marks. */
static void warn_of_levels(const Spreadsheet *sheet, const Row *shown, const Columns *columns)
{
    for (size_t i = 0; i < shown->count; i++) {
        const uint32_t column = spreadsheet_entry(sheet, shown, i)->column;
        const Tally levels = tally_column(sheet, columns->first_row, column, could_be_level);
        if (column > columns->fields[FIELD_NAME].columns[0] && levels.passed == levels.filled &&
            !field_has(&columns->fields[FIELD_GROUP], column) &&
            !field_has(&columns->fields[FIELD_LESSON], column)) {
            spreadsheet_warn(sheet, 0,
                             "column %u has no heading and was not used; if it holds levels, give "
                             "--level-column %u",
                             column + 1, column + 1);
            return;
        }
    }
}

bool columns_guess(const Spreadsheet *sheet, const RosterOptions *options, Columns *columns,
                   Error *error)
{
    size_t first = 0;
    while (first + 1 < MIN(sheet->rows->len, HEADER_REACH) && row_is_title(sheet, first))
        first++;
    if (is_unknown_header(sheet, first))
        return columns_read(sheet, first, options, columns, error);

    *columns = (Columns){.first_row = first};
    const Row *row = spreadsheet_row(sheet, first), *shown = fullest_row(sheet, first);
    const bool chosen = *roster_choice(options, FIELD_NAME);
    if (!columns_choose(sheet, shown, options, columns, error) ||
        (!chosen && !guess_names(sheet, shown, columns, error)))
        return false;
    if (chosen && row->count > 1)
        spreadsheet_warn(sheet, row->line,
                         "\"%s\" is taken as a pupil; if it is a heading, give it to --name-column",
                         spreadsheet_cell(sheet, row, columns->fields[FIELD_NAME].columns[0]));
    if (!*roster_choice(options, FIELD_LEVEL))
        warn_of_levels(sheet, shown, columns);
    columns_find_roles(sheet, shown, columns);
    return true;
}
