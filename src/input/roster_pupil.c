#include "input/roster_pupil.h"

#include <string.h>

#include "base/limits.h"
#include "input/roster_names.h"
#include "input/roster_people.h"

enum { MOST_WARNINGS = 3 };

/* A failed formula stands for an empty cell. Excel makes a date of a class such as 4-1. */
static void check_cells(const Spreadsheet *sheet, const Columns *columns, const Row *row,
                        FieldKind kind, Doubts *doubts)
{
    const Field *field = &columns->fields[kind];
    for (size_t i = 0; i < field->count; i++) {
        const Entry *entry = spreadsheet_find(sheet, row, field->columns[i]);
        if (entry && spreadsheet_is_error(entry->text) && doubts->errors++ < MOST_WARNINGS)
            spreadsheet_warn(sheet, row->line,
                             "the error %s among the %s is taken as empty; correct the formula",
                             entry->text, field_rules[kind].plural);
        else if (entry && entry->is_date && doubts->dates++ == 0)
            spreadsheet_warn(sheet, row->line,
                             "\"%s\" among the %s is stored as a date; if that is not what you "
                             "typed, format the column as text and type it again",
                             entry->text, field_rules[kind].plural);
    }
}

static const char *unless_error(const char *text)
{
    return spreadsheet_is_error(text) ? "" : text;
}

/* Teachers write "-" or "n/a" for a pupil who has no level yet. */
static const char *unless_blank(const char *level)
{
    const bool is_dash = !level[strspn(level, "-?")] || strcmp(level, "–") == 0;
    return is_dash || (has_letter(level) && text_means(level, WORD_NO)) ? "" : unless_error(level);
}

/* A comma that was typed without quotes splits a cell in two. Only in "3,5" is the mend sure. */
static void read_overflow(Spreadsheet *sheet, const Columns *columns, const Row *row,
                          Doubts *doubts, Pupil *pupil)
{
    const Entry *last = spreadsheet_entry(sheet, row, row->count - 1);
    if (!sheet->separator || !columns->header || last->column < columns->header->width)
        return;
    const uint32_t after_level = columns->fields[FIELD_LEVEL].columns[0] + 1;
    if (sheet->separator == ',' && *pupil->level && last->column == after_level &&
        g_ascii_isdigit(*last->text)) {
        g_autofree char *level = g_strconcat(pupil->level, ",", last->text, NULL);
        pupil->level = spreadsheet_keep(sheet, level);
    } else if (doubts->overflows++ < MOST_WARNINGS) {
        spreadsheet_warn(sheet, row->line,
                         "left out \"%s\", which has no heading; put quotes round a cell that "
                         "holds a separator",
                         last->text);
    }
}

bool pupil_read(Spreadsheet *sheet, const Columns *columns, const Row *row, const char *record,
                const char *name, Doubts *doubts, Pupil *pupil, Error *error)
{
    const Names names = names_read(sheet, columns, row, name);
    *pupil = (Pupil){
        .name = names.printed,
        .given = names.given,
        .group = unless_error(field_text(sheet, row, &columns->fields[FIELD_GROUP])),
        .level = unless_blank(field_value(sheet, row, &columns->fields[FIELD_LEVEL])),
        .lesson = unless_error(field_text(sheet, row, &columns->fields[FIELD_LESSON])),
        .seed_name = record,
        .seed_group = unless_error(field_value(sheet, row, &columns->seed_group)),
        .line = row->line,
    };
    for (FieldKind kind = 0; kind < FIELD_COUNT; kind++)
        check_cells(sheet, columns, row, kind, doubts);
    read_overflow(sheet, columns, row, doubts, pupil);
    const char *role = row_unknown_role(sheet, columns, row);
    if (role && doubts->roles++ < MOST_WARNINGS)
        spreadsheet_warn(sheet, row->line, "\"%s\" (%s) is taken as a pupil; if not, remove the %s",
                         pupil->name, role, sheet->line_word);

    const bool long_name = g_utf8_strlen(pupil->name, -1) > LIMIT_TEXT_CHARACTERS;
    if (long_name || g_utf8_strlen(pupil->group, -1) > LIMIT_TEXT_CHARACTERS)
        return spreadsheet_refuse(sheet, row->line, error,
                                  "the %s is over the limit of %d characters; shorten it",
                                  long_name ? "name" : "group", LIMIT_TEXT_CHARACTERS);
    return true;
}
