#include "input/roster.h"

#include <string.h>

#include "base/limits.h"
#include "base/user_file.h"
#include "input/roster_account.h"
#include "input/roster_cells.h"
#include "input/roster_file.h"
#include "input/roster_header.h"
#include "input/roster_headings.h"
#include "input/roster_names.h"
#include "input/roster_people.h"
#include "input/roster_pupil.h"
#include "input/roster_strays.h"
#include "input/roster_survey.h"

static const char as_title[] = "as a title; if it is a pupil, begin the list with a line \"Name\"";
static const char no_name[] = "whose row has no name";

typedef struct {
    Roster *roster;
    Spreadsheet *sheet;
    const RosterOptions *options;
    Columns columns;
    GHashTable *seen; /* the pupils whose rows say who they are, beyond their name */
    Doubts doubts;
    Survey survey;
} RosterReader;

static void leave_out(RosterReader *reader, const Row *row, LeftOutReason reason, const char *text,
                      const char *why)
{
    g_array_append_vals(reader->roster->left_out, &(LeftOut){row->line, reason, text, why}, 1);
}

static const char *read_name(const RosterReader *reader, const Row *row)
{
    return name_on_record(reader->sheet, &reader->columns, row);
}

/* An attendance log has a row for each time that a pupil joined. Namesakes differ in their ids. */
static bool is_repeated(RosterReader *reader, const Row *row, const Pupil *pupil)
{
    const Field *headed = reader->columns.headed;
    Field ids = headed[HEADING_ID];
    if (headed[HEADING_LOG].count > 0)
        ids.count = MIN(ids.count, 1); /* a log's tables have only the first in common */
    const char *id = field_text(reader->sheet, row, &ids);
    if (says_no(id) && headed[HEADING_LOG].count == 0)
        return false;
    return !g_hash_table_add(
        reader->seen, g_strjoin("\n", id, pupil->seed_name, pupil->group, pupil->level, NULL));
}

static bool add_pupil(RosterReader *reader, const Row *row, const char *name, Error *error)
{
    Spreadsheet *sheet = reader->sheet;
    GArray *pupils = reader->roster->pupils;
    Pupil pupil;
    g_autofree char *bare = reader->survey.has_numbers ? without_numbers(name) : NULL;
    if (!pupil_read(sheet, &reader->columns, row, name, bare ? bare : name, &reader->doubts, &pupil,
                    error))
        return false;
    const char *other =
        reader->options->everyone ? NULL : row_not_pupil(sheet, &reader->columns, row, name);
    if (!*pupil.name || !*pupil.given) /* its cells hold only marks such as "-" */
        leave_out(reader, row, LEFT_OUT_NAMELESS, name, no_name);
    else if (other)
        leave_out(reader, row, LEFT_OUT_NOT_PUPIL, pupil.name, other);
    else if (!reader->options->everyone && is_repeated(reader, row, &pupil))
        leave_out(reader, row, LEFT_OUT_REPEATED, pupil.name, "who is listed twice");
    else if (pupils->len == (reader->options->most ? reader->options->most : LIMIT_PUPILS))
        return spreadsheet_refuse(sheet, row->line, error,
                                  "the roster is over the limit of %u pupils; split it",
                                  pupils->len);
    else
        g_array_append_val(pupils, pupil);
    return true;
}

/* Reports of several pages, and files that were joined, have more than one header. */
static bool is_header(const RosterReader *reader, size_t index, const char *name)
{
    const Columns *columns = &reader->columns;
    const Row *row = spreadsheet_row(reader->sheet, index);
    if (columns->header && *name && strcmp(name, read_name(reader, columns->header)) == 0)
        return true;
    /* One cell of the name is looked at first, which is quicker. */
    const char *cell = spreadsheet_cell(reader->sheet, row, columns->fields[FIELD_NAME].columns[0]);
    if (row->count == 1 ||
        (*cell && !heading_of(cell) && !heading_of(spreadsheet_entry(reader->sheet, row, 0)->text)))
        return false;
    const Header header = header_at(reader->sheet, index, reader->options);
    return header.names && header.known > 1 && 2 * header.known > row->count;
}

/* A name whose cells are merged down over several rows is one pupil's. */
static bool continues_row(const RosterReader *reader, const Row *row)
{
    const Field *name = &reader->columns.fields[FIELD_NAME];
    bool repeated = false;
    for (size_t i = 0; i < name->count; i++) {
        const Entry *entry = spreadsheet_find(reader->sheet, row, name->columns[i]);
        if (entry && !entry->repeated)
            return false;
        repeated |= entry != NULL;
    }
    return repeated;
}

static bool is_heading(const RosterReader *reader, size_t index, const char *name)
{
    if (spreadsheet_row(reader->sheet, index)->count > 1)
        return false;
    return (heading_names_pupil(heading_of(name)) && !heading_is_also_name(name)) ||
           row_begins_section(reader->sheet, index, reader->options);
}

static bool read_row(RosterReader *reader, size_t index, Error *error)
{
    Spreadsheet *sheet = reader->sheet;
    const Row *row = spreadsheet_row(sheet, index);
    const char *name = read_name(reader, row), *first = spreadsheet_entry(sheet, row, 0)->text;
    if (continues_row(reader, row) || (*name && !name[list_mark_size(name)]))
        return true; /* or a numbered line that was left empty */
    if (is_header(reader, index, name))
        return row->count == 1 ||
               columns_read(sheet, index, reader->options, &reader->columns, error);

    if (spreadsheet_is_error(name) || is_heading(reader, index, name) ||
        (reader->survey.has_remarks && names_nobody(&reader->columns, name)))
        leave_out(reader, row, LEFT_OUT_REMARK, *name ? name : first,
                  "which looks like a total or a heading");
    else if (reader->survey.has_group_names && row->count == 1 && is_group_name(name))
        leave_out(reader, row, LEFT_OUT_TITLE, name, as_title);
    else if (*name)
        return add_pupil(reader, row, name + (reader->survey.has_marks ? list_mark_size(name) : 0),
                         error);
    else if (row->count > 1 || has_letter(first) ||
             *field_text(sheet, row, &reader->columns.fields[FIELD_LEVEL]))
        leave_out(reader, row, LEFT_OUT_NAMELESS, first, no_name);
    return true;
}

/* A row above the pupils is passed over in silence only if it cannot be one of them. */
static void check_top(RosterReader *reader)
{
    Spreadsheet *sheet = reader->sheet;
    const Row *header = reader->columns.header;
    for (size_t i = 0; i < reader->columns.first_row; i++) {
        const Row *row = spreadsheet_row(sheet, i);
        const char *name = read_name(reader, row);
        if (!header)
            leave_out(reader, row, LEFT_OUT_TITLE, spreadsheet_entry(sheet, row, 0)->text,
                      as_title);
        else if (row == header && row->count == 1 && heading_is_also_name(name) &&
                 !*roster_choice(reader->options, FIELD_NAME))
            leave_out(reader, row, LEFT_OUT_TITLE, name,
                      "as a heading; if it is a pupil, add a line \"Name\" above it");
        else if (row != header && *name && row->count >= header->count && !row_is_title(sheet, i) &&
                 !heading_of(name))
            leave_out(reader, row, LEFT_OUT_TITLE, name, "which is above the header");
    }
}

static bool refuse_empty(const Roster *roster, const Row *header, Error *error)
{
    const Spreadsheet *sheet = roster->sheet;
    for (size_t i = 0; i < roster->left_out->len; i++)
        if (g_array_index(roster->left_out, LeftOut, i).reason == LEFT_OUT_NOT_PUPIL)
            return spreadsheet_refuse(sheet, 0, error,
                                      "there are no pupils, only other people or pupils who have "
                                      "left; give --everyone to print for them");
    if (header && header->count > 1 && roster->left_out->len > 0)
        return field_ask(sheet, header, FIELD_NAME, "there are no pupils in the column of names",
                         error);
    return spreadsheet_refuse(sheet, 0, error, "there are no pupils; put one name on each %s",
                              sheet->line_word);
}

static bool read_pupils(Roster *roster, const RosterOptions *options, Error *error)
{
    Spreadsheet *sheet = roster->sheet;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    RosterReader reader = {roster, sheet, options, .seen = seen};
    if (sheet->rows->len == 0)
        return refuse_empty(roster, NULL, error);
    if (!columns_find(sheet, options, &reader.columns, error) ||
        !survey_names(sheet, &reader.columns, options, &reader.survey, error))
        return false;
    roster_list_columns(roster, &reader.columns);
    check_top(&reader);
    for (size_t i = reader.columns.first_row; i < sheet->rows->len; i++)
        if (!read_row(&reader, i, error))
            return false;
    roster_warn_of_rows(roster);
    if (roster->pupils->len == 0)
        return refuse_empty(roster, reader.columns.header, error);
    roster_warn_of_names(roster);
    roster_warn_of_strays(roster, &reader.columns);
    roster_note(roster);
    return true;
}

Roster *roster_decode(GBytes *bytes, const char *source, const RosterOptions *options,
                      const Reporter *reporter, Error *error)
{
    Roster *roster = g_new(Roster, 1);
    roster->sheet = spreadsheet_create(source, reporter);
    roster->pupils = g_array_new(false, false, sizeof(Pupil));
    roster->columns = g_array_new(false, false, sizeof(RosterColumn));
    roster->left_out = g_array_new(false, false, sizeof(LeftOut));
    if (roster_file_read(roster->sheet, bytes, options, error) &&
        read_pupils(roster, options, error))
        return roster;
    roster_destroy(roster);
    return NULL;
}

Roster *roster_read(const char *path, const RosterOptions *options, const Reporter *reporter,
                    Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    const char *source = strcmp(path, "-") == 0 ? "standard input" : path;
    return bytes ? roster_decode(bytes, source, options, reporter, error) : NULL;
}

void roster_destroy(Roster *roster)
{
    if (!roster)
        return;
    spreadsheet_destroy(roster->sheet);
    g_array_unref(roster->pupils);
    g_array_unref(roster->columns);
    g_array_unref(roster->left_out);
    g_free(roster);
}
