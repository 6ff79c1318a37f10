#include "input/roster_people.h"

#include <string.h>

#include "input/roster_cells.h"

/* One person may have several roles, as in "Teacher, Manager". */
static Meanings roles_in(const char *text)
{
    g_auto(GStrv) roles = g_strsplit_set(text, ",;", -1);
    Meanings meanings = 0;
    for (char **role = roles; *role; role++)
        meanings |= text_meanings(*role);
    return meanings & (MEANS(WORD_PUPIL_ROLE) | MEANS(WORD_ADULT_ROLE));
}

static bool is_pupil_role(const char *text)
{
    return roles_in(text) & MEANS(WORD_PUPIL_ROLE);
}

static bool is_adult_role(const char *text)
{
    return roles_in(text) == MEANS(WORD_ADULT_ROLE);
}

/* "Role" may also head the parts in a play, where one pupil is the mother. */
static bool holds_roles(const Spreadsheet *sheet, const Columns *columns, uint32_t column)
{
    const Tally pupils = tally_column(sheet, columns->first_row, column, is_pupil_role);
    const Tally adults = tally_column(sheet, columns->first_row, column, is_adult_role);
    if (field_has(&columns->headed[HEADING_ROLE], column))
        return pupils.passed > 0 || adults.passed == adults.filled;
    return pupils.passed > 0 && 2 * (pupils.passed + adults.passed) > pupils.filled;
}

static bool is_active(const char *text)
{
    return text_means(text, HEADING_ACTIVE);
}

/* Where nearly everyone has a leaving date, it is the end of the school year. */
static bool marks_leavers(const Spreadsheet *sheet, size_t first_row, uint32_t column)
{
    size_t staying = 0;
    for (size_t i = first_row; i < sheet->rows->len; i++)
        staying += says_no(spreadsheet_cell(sheet, spreadsheet_row(sheet, i), column));
    return 3 * staying >= sheet->rows->len - first_row;
}

void columns_find_roles(const Spreadsheet *sheet, const Row *shown, Columns *columns)
{
    for (size_t i = 0; i < shown->count; i++) {
        const uint32_t column = spreadsheet_entry(sheet, shown, i)->column;
        if (field_has(&columns->fields[FIELD_NAME], column))
            continue;
        if (holds_roles(sheet, columns, column))
            field_add(&columns->roles, column);
        if (field_has(&columns->headed[HEADING_STATUS], column) ||
            tally_is_most(tally_column(sheet, columns->first_row, column, is_active)))
            field_add(&columns->statuses, column);
        if (field_has(&columns->headed[HEADING_LEAVING], column) &&
            marks_leavers(sheet, columns->first_row, column))
            field_add(&columns->leaving, column);
    }
}

static const Entry *find_cell(const Spreadsheet *sheet, const Row *row, const Field *field,
                              bool (*test)(const char *text))
{
    for (size_t i = 0; i < field->count; i++) {
        const Entry *entry = spreadsheet_find(sheet, row, field->columns[i]);
        if (entry && test(entry->text))
            return entry;
    }
    return NULL;
}

static bool is_gone(const char *text)
{
    return text_means(text, WORD_GONE);
}

static bool is_gone_or_adult(const char *text)
{
    return is_gone(text) || is_adult_role(text);
}

/* Some systems give the initial of "inactive" or "withdrawn". */
static bool is_gone_status(const char *text)
{
    return is_gone_or_adult(text) || strcmp(text, "I") == 0 || strcmp(text, "W") == 0;
}

static bool is_gone_code(const char *text)
{
    return is_gone(text) || (*text >= '1' && *text <= '9');
}

static bool says_yes(const char *text)
{
    return !says_no(text);
}

static bool says_inactive(const char *text)
{
    return is_gone(text) || text_means(text, WORD_NO);
}

/* As in "Cy Hale (teacher)". */
static const char *aside_of(Spreadsheet *sheet, const char *name)
{
    const char *open = strrchr(name, '(');
    if (!open || open == name || !g_str_has_suffix(open, ")"))
        return "";
    g_autofree char *aside = g_strndup(open + 1, strlen(open) - 2);
    return spreadsheet_keep(sheet, aside);
}

const char *row_not_pupil(Spreadsheet *sheet, const Columns *columns, const Row *row,
                          const char *name)
{
    const char *suffix = strrchr(name, '_'); /* as in "Cy Fox_PreviewUser" */
    if (text_means(name, WORD_TEST) || (suffix && text_means(suffix, WORD_TEST)))
        return "a test account";
    const Field *headed = columns->headed;
    const Entry *entry = find_cell(sheet, row, &columns->roles, is_adult_role);
    entry = entry ? entry : find_cell(sheet, row, &columns->statuses, is_gone_status);
    if (entry)
        return entry->text;

    /* These values say nothing without their heading. */
    entry = find_cell(sheet, row, &headed[HEADING_STATUS_CODE], is_gone_code);
    entry = entry ? entry : find_cell(sheet, row, &headed[HEADING_ACTIVE], says_inactive);
    entry = entry ? entry : find_cell(sheet, row, &columns->leaving, says_yes);
    if (entry) {
        g_autofree char *sign = g_strdup_printf(
            "%s: %s", spreadsheet_cell(sheet, columns->header, entry->column), entry->text);
        return spreadsheet_keep(sheet, sign);
    }
    const char *aside = aside_of(sheet, name);
    return is_gone_or_adult(aside) ? aside : NULL;
}

static bool is_unknown_role(const char *text)
{
    return !roles_in(text) && !says_no(text);
}

const char *row_unknown_role(const Spreadsheet *sheet, const Columns *columns, const Row *row)
{
    const Entry *entry = find_cell(sheet, row, &columns->roles, is_unknown_role);
    return entry ? entry->text : NULL;
}
