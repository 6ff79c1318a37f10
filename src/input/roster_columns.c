#include "input/roster_columns.h"

#include <string.h>

#include "input/roster_header.h"
#include "input/roster_words.h"

static void field_add(Field *field, uint32_t column)
{
    if (field->count < MOST_JOINED_COLUMNS)
        field->columns[field->count++] = column;
}

/* Shows the row that tells the columns apart best, and asks which to take. */
static bool ask_for_column(const Spreadsheet *sheet, const Row *row, const char *cause,
                           Error *error)
{
    enum { LONGEST_LIST = 500 };
    g_autoptr(GString) found = g_string_new(NULL);
    size_t i = 0;
    for (; i < row->count && found->len < LONGEST_LIST; i++) {
        const Entry *entry = spreadsheet_entry(sheet, row, i);
        g_string_append_printf(found, "%s%u \"%.60s\"", i ? ", " : "", entry->column + 1,
                               entry->text);
    }
    error_option(error, "name-column",
                 "%s; the columns are %s%s; give a heading or a number with --name-column, or "
                 "put one name on each line",
                 cause, found->str, i < row->count ? " and more" : "");
    spreadsheet_blame(sheet, row->line, error);
    return false;
}

static bool ask_for_names(const Spreadsheet *sheet, const Row *row, Error *error)
{
    return ask_for_column(sheet, row, "cannot tell which column holds the names", error);
}

static bool add_by_heading(const Spreadsheet *sheet, const Row *header, const char *heading,
                           Field *field)
{
    for (size_t i = 0; header && i < header->count; i++) {
        if (heading_equal(spreadsheet_entry(sheet, header, i)->text, heading)) {
            field_add(field, spreadsheet_entry(sheet, header, i)->column);
            return true;
        }
    }
    return false;
}

/* Columns are counted from 1, or lettered as in a spreadsheet. */
static bool add_by_place(const Spreadsheet *sheet, const char *place, Field *field)
{
    guint64 number = 0;
    if (g_ascii_isalpha(place[0]) && !place[1])
        number = g_ascii_toupper(place[0]) - 'A' + 1;
    else if (!g_ascii_string_to_unsigned(place, 10, 1, UINT32_MAX, &number, NULL))
        return false;
    field_add(field, number - 1);
    for (size_t i = 0; i < sheet->rows->len; i++)
        if (spreadsheet_row(sheet, i)->width >= number)
            return true;
    return false;
}

/* `shown` is the row to show if the user's choice is not there. */
static bool choose_names(const Spreadsheet *sheet, const Row *shown, const char *name_column,
                         Columns *columns, Error *error)
{
    columns->name.count = 0;
    if (has_letter(name_column) &&
        add_by_heading(sheet, columns->header, name_column, &columns->name))
        return true;
    g_auto(GStrv) parts = g_strsplit(name_column, ",", MOST_JOINED_COLUMNS);
    for (char **part = parts; *part; part++) {
        g_strstrip(*part);
        if (!add_by_place(sheet, *part, &columns->name) &&
            !add_by_heading(sheet, columns->header, *part, &columns->name)) {
            g_autofree char *cause = g_strdup_printf("there is no column \"%.60s\"", *part);
            return ask_for_column(sheet, shown, cause, error);
        }
    }
    return true;
}

static bool has_words_below(const Spreadsheet *sheet, size_t header, uint32_t column)
{
    for (size_t i = header + 1; i < MIN(sheet->rows->len, header + HEADER_REACH); i++)
        if (has_letter(spreadsheet_cell(sheet, spreadsheet_row(sheet, i), column)))
            return true;
    return false;
}

/* Of two columns that may hold whole names, "Student" is often the one with their numbers. */
static Field whole_names(const Spreadsheet *sheet, size_t header, const Field *found)
{
    Field all = found[HEADING_NAME], worded = {0};
    for (size_t i = 0; i < found[HEADING_PUPIL].count; i++)
        field_add(&all, found[HEADING_PUPIL].columns[i]);
    for (size_t i = 0; i < all.count; i++)
        if (has_words_below(sheet, header, all.columns[i]))
            field_add(&worded, all.columns[i]);
    return worded.count > 0 ? worded : all;
}

/* Has no columns if the headings leave it unclear. */
static Field infer_names(const Spreadsheet *sheet, size_t header, const Field *found)
{
    Field first = found[HEADING_FIRST], last = found[HEADING_LAST], name = {0};
    if (first.count > 0 && last.count == 0)
        last = found[HEADING_NAME]; /* Vorname and Name */
    else if (first.count == 0 && last.count > 0)
        first = found[HEADING_NAME]; /* Nombre and Apellidos */

    const Field whole = whole_names(sheet, header, found);
    if (first.count == 0 && whole.count == 0)
        first = found[HEADING_CALLED];
    if ((first.count == 0 || last.count == 0) && whole.count > 0)
        return whole.count == 1 ? whole : name;

    const Field parts[] = {first, last, found[HEADING_SECOND_LAST]};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].count > 1)
            return (Field){0};
        if (parts[i].count == 1)
            field_add(&name, parts[i].columns[0]);
    }
    return name;
}

bool columns_read(const Spreadsheet *sheet, size_t row, const char *name_column, Columns *columns,
                  Error *error)
{
    const Row *header = spreadsheet_row(sheet, row);
    Field found[HEADING_COUNT] = {0};
    for (size_t i = 0; i < header->count; i++) {
        const Entry *entry = spreadsheet_entry(sheet, header, i);
        field_add(&found[heading_of(entry->text)], entry->column);
    }
    *columns = (Columns){header, row + 1, infer_names(sheet, row, found), found[HEADING_LEVEL],
                         found[HEADING_GROUP]};
    if (columns->level.count > 1)
        return spreadsheet_refuse(sheet, header->line, error,
                                  "columns %u and %u both give levels; rename one of them",
                                  columns->level.columns[0] + 1, columns->level.columns[1] + 1);
    if (*name_column)
        return choose_names(sheet, header, name_column, columns, error);
    return columns->name.count > 0 || ask_for_names(sheet, header, error);
}

/* Headings that we do not know still show, as words over a column of numbers. */
static bool is_over_numbers(const Spreadsheet *sheet, size_t index)
{
    const Row *row = spreadsheet_row(sheet, index);
    if (index + 1 == sheet->rows->len)
        return false;
    for (size_t i = 0; i < MIN(row->count, HEADER_REACH); i++) {
        const Entry *entry = spreadsheet_entry(sheet, row, i);
        if (has_letter(entry->text) && !has_words_below(sheet, index, entry->column) &&
            *spreadsheet_cell(sheet, spreadsheet_row(sheet, index + 1), entry->column))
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

static bool find_without_header(const Spreadsheet *sheet, const char *name_column, Columns *columns,
                                Error *error)
{
    size_t first = 0;
    while (first + 1 < MIN(sheet->rows->len, HEADER_REACH) && row_is_title(sheet, first))
        first++;
    *columns = (Columns){.first_row = first};
    const Row *row = spreadsheet_row(sheet, first), *shown = fullest_row(sheet, first);
    const uint32_t column = spreadsheet_entry(sheet, row, row->count - 1)->column;
    if (!*name_column) {
        field_add(&columns->name, column);
        return is_only_column(sheet, first, column) || ask_for_names(sheet, shown, error);
    }
    if (row->count > 1 && is_over_numbers(sheet, first))
        return columns_read(sheet, first, name_column, columns, error);
    if (!choose_names(sheet, shown, name_column, columns, error))
        return false;
    if (row->count > 1)
        spreadsheet_warn(sheet, row->line,
                         "\"%s\" is taken as a pupil; if it is a heading, give it to --name-column",
                         spreadsheet_cell(sheet, row, columns->name.columns[0]));
    return true;
}

bool columns_find(const Spreadsheet *sheet, const char *name_column, Columns *columns, Error *error)
{
    const Header header = header_find(sheet, name_column);
    return header.known > 0 ? columns_read(sheet, header.row, name_column, columns, error)
                            : find_without_header(sheet, name_column, columns, error);
}
