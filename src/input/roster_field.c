#include "input/roster_field.h"

#include "input/roster_headings.h"

const FieldRule field_rules[FIELD_COUNT] = {
    [FIELD_NAME] = {"name-column", "names"},
    [FIELD_LEVEL] = {"level-column", "levels"},
    [FIELD_GROUP] = {"class-column", "classes"},
    [FIELD_LESSON] = {"lesson-column", "lessons"},
};

void field_add(Field *field, uint32_t column)
{
    if (field->count < MOST_JOINED_COLUMNS)
        field->columns[field->count++] = column;
}

bool field_has(const Field *field, uint32_t column)
{
    for (size_t i = 0; i < field->count; i++)
        if (field->columns[i] == column)
            return true;
    return false;
}

static const char *read_cell(const Spreadsheet *sheet, const Row *row, uint32_t column, bool shown)
{
    const Entry *entry = spreadsheet_find(sheet, row, column);
    return !entry ? "" : shown ? entry->text : entry->value;
}

static const char *read_cells(Spreadsheet *sheet, const Row *row, const Field *field, bool shown)
{
    if (field->count < 2)
        return field->count ? read_cell(sheet, row, field->columns[0], shown) : "";
    g_autoptr(GString) joined = g_string_new(NULL);
    for (size_t i = 0; i < field->count; i++) {
        const char *text = read_cell(sheet, row, field->columns[i], shown);
        if (!spreadsheet_is_error(text))
            g_string_append_printf(joined, "%s ", text);
    }
    return spreadsheet_keep(sheet, joined->str);
}

const char *field_text(Spreadsheet *sheet, const Row *row, const Field *field)
{
    return read_cells(sheet, row, field, true);
}

const char *field_value(Spreadsheet *sheet, const Row *row, const Field *field)
{
    return read_cells(sheet, row, field, false);
}

bool field_ask(const Spreadsheet *sheet, const Row *row, FieldKind kind, const char *cause,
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
    error_option(error, field_rules[kind].option,
                 "%s; the columns are %s%s; give a heading or a number with --%s, or %s", cause,
                 found->str, i < row->count ? " and more" : "", field_rules[kind].option,
                 kind == FIELD_NAME ? "put one name on each line" : "\"none\"");
    spreadsheet_blame(sheet, row->line, error);
    return false;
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

bool field_choose(const Spreadsheet *sheet, const Row *header, const Row *shown, FieldKind kind,
                  const char *choice, Field *field, Error *error)
{
    field->count = 0;
    if (kind != FIELD_NAME && choice_is_none(choice))
        return true;
    if (has_letter(choice) && add_by_heading(sheet, header, choice, field))
        return true;
    g_auto(GStrv) parts = g_strsplit(choice, ",", kind == FIELD_LEVEL ? 1 : MOST_JOINED_COLUMNS);
    for (char **part = parts; *part; part++) {
        g_strstrip(*part);
        if (!add_by_place(sheet, *part, field) && !add_by_heading(sheet, header, *part, field)) {
            g_autofree char *cause = g_strdup_printf("there is no column \"%.60s\"", *part);
            return field_ask(sheet, shown, kind, cause, error);
        }
    }
    return true;
}
