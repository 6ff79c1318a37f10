#include "input/roster_account.h"

#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_headings.h"

enum { MOST_SHOWN = 5 };

static bool is_part_of_name(const NameParts *parts, uint32_t column)
{
    return (parts->preferred.count == 1 && field_has(&parts->preferred, column)) ||
           (parts->last.count > 0 &&
            (field_has(&parts->preferred_last, column) || field_has(&parts->particle, column)));
}

void roster_list_columns(Roster *roster, const Columns *columns)
{
    const Spreadsheet *sheet = roster->sheet;
    const size_t end = MIN(sheet->rows->len, columns->first_row + HEADER_REACH);
    uint32_t width = columns->header ? columns->header->width : 0;
    for (size_t i = columns->first_row; i < end; i++)
        width = MAX(width, spreadsheet_row(sheet, i)->width);

    for (uint32_t at = 0; at < width; at++) {
        RosterColumn column = {at + 1, "", "", {false}};
        if (columns->header)
            column.heading = spreadsheet_cell(sheet, columns->header, at);
        for (size_t i = columns->first_row; i < end && !*column.sample; i++)
            column.sample = spreadsheet_cell(sheet, spreadsheet_row(sheet, i), at);
        for (FieldKind kind = 0; kind < FIELD_COUNT; kind++)
            column.gives[kind] = field_has(&columns->fields[kind], at);
        column.gives[FIELD_NAME] |= is_part_of_name(&columns->parts, at);
        if (*column.heading || *column.sample)
            g_array_append_val(roster->columns, column);
    }
}

static void warn_of_others(const Roster *roster)
{
    g_autoptr(GString) list = g_string_new(NULL);
    size_t count = 0;
    for (size_t i = 0; i < roster->left_out->len; i++) {
        const LeftOut *row = &g_array_index(roster->left_out, LeftOut, i);
        if (row->reason == LEFT_OUT_NOT_PUPIL && count++ < MOST_SHOWN)
            g_string_append_printf(list, "%s\"%.60s\" (%.60s)", count > 1 ? ", " : "", row->text,
                                   row->why);
    }
    if (count > MOST_SHOWN)
        g_string_append_printf(list, " and %zu more", count - MOST_SHOWN);
    if (count > 0)
        spreadsheet_warn(roster->sheet, 0, "left out %s; --everyone keeps them", list->str);
}

void roster_warn_of_rows(const Roster *roster)
{
    size_t count = 0;
    for (size_t i = 0; i < roster->left_out->len; i++) {
        const LeftOut *row = &g_array_index(roster->left_out, LeftOut, i);
        if (row->reason != LEFT_OUT_NOT_PUPIL && count++ < MOST_SHOWN)
            spreadsheet_warn(roster->sheet, row->line, "left out \"%s\", %s", row->text, row->why);
    }
    if (count > MOST_SHOWN)
        spreadsheet_warn(roster->sheet, 0, "left out %zu more", count - MOST_SHOWN);
    warn_of_others(roster);
}

/* What is left of letters that an earlier program saved in the wrong encoding. */
static bool is_garbled(const char *name)
{
    return (!g_str_is_ascii(name) || strchr(name, '?')) &&
           g_regex_match_simple("\\x{fffd}|\\?[?\\p{Ll}]|[ÃÅÐ][\\x{a1}-\\x{bf}‚„…†‰‹™›œžŸ]", name,
                                0, 0);
}

/* A sentence, an address, or a name with an id before it. */
static bool is_more_than_name(const char *name)
{
    const size_t digits = strspn(name, DIGITS);
    return is_sentence(name) || strchr(name, '@') || (digits > 0 && name[digits] == ' ');
}

void roster_warn_of_names(const Roster *roster)
{
    bool garbled = false, wordy = false;
    for (size_t i = 0; i < roster->pupils->len; i++) {
        const Pupil *pupil = roster_pupil(roster, i);
        if (!garbled && (garbled = is_garbled(pupil->name)))
            spreadsheet_warn(roster->sheet, pupil->line,
                             "\"%s\" seems to have lost letters before the file was saved; export "
                             "it again, as .xlsx or as CSV in UTF-8",
                             pupil->name);
        if (!wordy && (wordy = is_more_than_name(pupil->name)))
            spreadsheet_warn(roster->sheet, pupil->line,
                             "\"%.80s\" is printed as it stands; if it is no name, correct it, or "
                             "choose the names with --name-column",
                             pupil->name);
    }
}

/* As in ", levels from "Stufe"". */
static void describe_field(GString *line, const Roster *roster, FieldKind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < roster->columns->len; i++) {
        const RosterColumn *column = &g_array_index(roster->columns, RosterColumn, i);
        if (!column->gives[kind])
            continue;
        if (count++ == 0)
            g_string_append_printf(line, "; %s from ", field_rules[kind].plural);
        else
            g_string_append(line, " and ");
        if (*column->heading)
            g_string_append_printf(line, "\"%.60s\"", column->heading);
        else
            g_string_append_printf(line, "column %u", column->number);
    }
}

/* "Grade level" is too usual to warn of. */
static void describe_other_levels(GString *line, const Roster *roster)
{
    for (size_t i = 0; i < roster->columns->len; i++) {
        const char *heading = g_array_index(roster->columns, RosterColumn, i).heading;
        if (heading_of(heading) == HEADING_OTHER && heading_mentions_level(heading))
            g_string_append_printf(line, "; \"%.60s\" was not used (see --level-column)", heading);
    }
}

void roster_note(const Roster *roster)
{
    const size_t count = roster->pupils->len, left_out = roster->left_out->len;
    size_t with_level = 0;
    for (size_t i = 0; i < count; i++)
        with_level += *roster_pupil(roster, i)->level != '\0';

    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "read %zu pupil%s from %s, %zu with a level", count,
                    count == 1 ? "" : "s", roster->sheet->source, with_level);
    for (FieldKind kind = 0; kind < FIELD_COUNT; kind++)
        describe_field(line, roster, kind);
    if (with_level == 0)
        describe_other_levels(line, roster);
    if (left_out > 0)
        g_string_append_printf(line, "; %zu %s%s left out", left_out, roster->sheet->line_word,
                               left_out == 1 ? "" : "s");
    report_note(roster->sheet->reporter, "%s", line->str);
}
