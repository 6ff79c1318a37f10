#include "input/roster.h"

#include <string.h>

#include "base/limits.h"
#include "base/text_file.h"
#include "input/roster_columns.h"
#include "input/roster_file.h"
#include "input/roster_header.h"
#include "input/roster_words.h"

enum { MOST_WARNINGS = 5 };

typedef struct {
    Spreadsheet *sheet;
    GArray *pupils;
    const char *name_column;
    Columns columns;
    bool has_remarks; /* among the pupils, to be left out */
    size_t doubts;    /* rows that were not read whole */
} RosterReader;

static void doubt(RosterReader *reader, const Row *row, const char *text, const char *reason)
{
    if (reader->doubts++ < MOST_WARNINGS)
        spreadsheet_warn(reader->sheet, row->line, "left out \"%s\", %s", text, reason);
}

/* Whether `whole` is `part` with more words before or after it. */
static bool extends(const char *whole, const char *part)
{
    const size_t size = strlen(part), more = strlen(whole) - size;
    return strlen(whole) > size && ((g_str_has_prefix(whole, part) && whole[size] == ' ') ||
                                    (g_str_has_suffix(whole, part) && whole[more - 1] == ' '));
}

static const char *read_field(Spreadsheet *sheet, const Row *row, const Field *field)
{
    if (field->count == 1)
        return spreadsheet_cell(sheet, row, field->columns[0]);
    g_autoptr(GString) joined = g_string_new(NULL);
    for (size_t i = 0; i < field->count; i++)
        g_string_append_printf(joined, "%s ", spreadsheet_cell(sheet, row, field->columns[i]));
    return spreadsheet_keep(sheet, joined->str);
}

/* Beside "First name", a column "Name" may hold the last name or the whole of it. */
static const char *read_name(const RosterReader *reader, const Row *row)
{
    const Columns *columns = &reader->columns;
    for (size_t i = 0; columns->header && columns->name.count == 2 && i < 2; i++) {
        const uint32_t column = columns->name.columns[i], other = columns->name.columns[1 - i];
        const char *text = spreadsheet_cell(reader->sheet, row, column);
        if (extends(text, spreadsheet_cell(reader->sheet, row, other)) &&
            heading_equal(spreadsheet_cell(reader->sheet, columns->header, column), "name"))
            return text;
    }
    return read_field(reader->sheet, row, &columns->name);
}

/* A comma that was typed without quotes splits a cell in two. Only in "3,5" is the mend sure. */
static void read_overflow(RosterReader *reader, const Row *row, Pupil *pupil)
{
    Spreadsheet *sheet = reader->sheet;
    const Columns *columns = &reader->columns;
    const Entry *last = spreadsheet_entry(sheet, row, row->count - 1);
    if (!sheet->separator || !columns->header || last->column < columns->header->width)
        return;
    const char *next =
        *pupil->level ? spreadsheet_cell(sheet, row, columns->level.columns[0] + 1) : "";
    if (sheet->separator == ',' && last->text == next && g_ascii_isdigit(*next)) {
        g_autofree char *level = g_strconcat(pupil->level, ",", next, NULL);
        pupil->level = spreadsheet_keep(sheet, level);
    } else {
        doubt(reader, row, last->text,
              "which has no heading; put quotes round a cell that holds a separator");
    }
}

static bool add_pupil(RosterReader *reader, const Row *row, const char *name, Error *error)
{
    Spreadsheet *sheet = reader->sheet;
    Pupil pupil = {name, read_field(sheet, row, &reader->columns.group),
                   read_field(sheet, row, &reader->columns.level), row->line};
    read_overflow(reader, row, &pupil);
    const bool long_name = g_utf8_strlen(name, -1) > LIMIT_TEXT_CHARACTERS;
    if (long_name || g_utf8_strlen(pupil.group, -1) > LIMIT_TEXT_CHARACTERS)
        return spreadsheet_refuse(sheet, row->line, error,
                                  "the %s is over the limit of %d characters; shorten it",
                                  long_name ? "name" : "group", LIMIT_TEXT_CHARACTERS);
    if (reader->pupils->len == LIMIT_PUPILS)
        return spreadsheet_refuse(sheet, row->line, error,
                                  "the roster is over the limit of %d pupils; split it",
                                  LIMIT_PUPILS);
    g_array_append_val(reader->pupils, pupil);
    return true;
}

/* Reports of several pages, and files that were joined, have more than one header. */
static bool is_header(const RosterReader *reader, size_t index, const char *name)
{
    const Columns *columns = &reader->columns;
    const Row *row = spreadsheet_row(reader->sheet, index);
    if (columns->header && *name && strcmp(name, read_name(reader, columns->header)) == 0)
        return true;
    if (row->count == 1)
        return heading_names_pupil(heading_of(name)) && !heading_is_also_name(name);
    /* The name alone is looked at first, which is quicker. */
    if (*name && columns->name.count == 1 && !heading_of(name))
        return false;
    const Header header = header_at(reader->sheet, index, reader->name_column);
    return header.names && header.known > 1 && 2 * header.known > row->count;
}

/* Where a name comes in parts, one word alone is already odd. */
static bool names_nobody(const RosterReader *reader, const char *name)
{
    return is_remark(name, reader->columns.name.count > 1 ? 1 : 2);
}

/* A list of "Group 1" to "Group 6" means just what it says. */
static bool remarks_are_few(const RosterReader *reader)
{
    const Spreadsheet *sheet = reader->sheet;
    const size_t first = reader->columns.first_row;
    size_t remarks = 0;
    for (size_t i = first; i < sheet->rows->len; i++)
        remarks += names_nobody(reader, read_name(reader, spreadsheet_row(sheet, i)));
    return 3 * remarks <= 2 * (sheet->rows->len - first);
}

static bool read_row(RosterReader *reader, size_t index, Error *error)
{
    Spreadsheet *sheet = reader->sheet;
    const Row *row = spreadsheet_row(sheet, index);
    const char *name = read_name(reader, row), *first = spreadsheet_entry(sheet, row, 0)->text;
    if (is_header(reader, index, name))
        return row->count == 1 ||
               columns_read(sheet, index, reader->name_column, &reader->columns, error);

    if (*name && !name[list_mark_size(name)])
        return true; /* a numbered line that was left empty */
    if (reader->has_remarks && names_nobody(reader, name))
        doubt(reader, row, name, "which looks like a total or a heading");
    else if (*name)
        return add_pupil(reader, row, name, error);
    else if (row->count > 1 || has_letter(first) || *read_field(sheet, row, &reader->columns.level))
        doubt(reader, row, first, "whose row has no name");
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
            doubt(reader, row, spreadsheet_entry(sheet, row, 0)->text,
                  "as a title; if it is a pupil, add a line \"Name\" above it");
        else if (row == header && row->count == 1 && heading_is_also_name(name) &&
                 !*reader->name_column)
            doubt(reader, row, name,
                  "as a heading; if it is a pupil, add a line \"Name\" above it");
        else if (row != header && *name && row->count >= header->count && !row_is_title(sheet, i) &&
                 !heading_of(name))
            doubt(reader, row, name, "which is above the header");
    }
}

/* Only where most names have one, for a name is otherwise printed as it was written. */
static void strip_list_marks(Roster *roster)
{
    size_t marked = 0;
    for (size_t i = 0; i < roster->pupils->len; i++)
        marked += list_mark_size(roster_pupil(roster, i)->name) > 0;
    for (size_t i = 0; 2 * marked > roster->pupils->len && i < roster->pupils->len; i++)
        roster_pupil(roster, i)->name += list_mark_size(roster_pupil(roster, i)->name);
}

/* Any text file is a list of lines. In a roster, most are neither sentences nor drawings. */
static bool looks_like_names(const Roster *roster)
{
    enum { MOST_WORDS = 7 };
    size_t odd = 0;
    for (size_t i = 0; i < roster->pupils->len; i++) {
        const char *name = roster_pupil(roster, i)->name;
        size_t words = 1;
        for (const char *c = name; *c; c++)
            words += *c == ' ';
        odd += words > MOST_WORDS || !(has_letter(name) || strpbrk(name, DIGITS));
    }
    return odd < 2 || 2 * odd < roster->pupils->len;
}

static bool read_pupils(Roster *roster, const char *name_column, Error *error)
{
    Spreadsheet *sheet = roster->sheet;
    RosterReader reader = {sheet, roster->pupils, name_column, .doubts = 0};
    if (sheet->rows->len > 0 && !columns_find(sheet, name_column, &reader.columns, error))
        return false;
    check_top(&reader);
    reader.has_remarks = remarks_are_few(&reader);
    for (size_t i = reader.columns.first_row; i < sheet->rows->len; i++)
        if (!read_row(&reader, i, error))
            return false;
    if (reader.doubts > MOST_WARNINGS)
        spreadsheet_warn(sheet, 0, "left out %zu more", reader.doubts - MOST_WARNINGS);

    if (roster->pupils->len == 0)
        return spreadsheet_refuse(sheet, 0, error, "there are no pupils; put one name on each %s",
                                  sheet->line_word);
    strip_list_marks(roster);
    return reader.columns.header || looks_like_names(roster) || roster_file_refuse(sheet, error);
}

Roster *roster_decode(GBytes *bytes, const char *source, const char *name_column,
                      const Reporter *reporter, Error *error)
{
    Roster *roster = g_new(Roster, 1);
    roster->sheet = spreadsheet_create(source, reporter);
    roster->pupils = g_array_new(false, false, sizeof(Pupil));
    if (roster_file_read(roster->sheet, bytes, name_column, error) &&
        read_pupils(roster, name_column, error))
        return roster;
    roster_destroy(roster);
    return NULL;
}

Roster *roster_read(const char *path, const char *name_column, const Reporter *reporter,
                    Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    const char *source = strcmp(path, "-") == 0 ? "standard input" : path;
    return bytes ? roster_decode(bytes, source, name_column, reporter, error) : NULL;
}

void roster_destroy(Roster *roster)
{
    if (!roster)
        return;
    spreadsheet_destroy(roster->sheet);
    g_array_unref(roster->pupils);
    g_free(roster);
}
