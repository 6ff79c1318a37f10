/* Which columns make up the pupils' names. */
#include <string.h>

#include "input/roster_cells.h"
#include "input/roster_columns.h"
#include "input/roster_headings.h"

bool columns_ask_for_names(const Spreadsheet *sheet, const Row *shown, Error *error)
{
    return field_ask(sheet, shown, FIELD_NAME, "cannot tell which column holds the names", error);
}

Field columns_with_names(const Spreadsheet *sheet, size_t first_row, const Row *shown)
{
    Field found = {0};
    for (size_t i = 0; i < MIN(shown->count, HEADER_REACH); i++) {
        const uint32_t column = spreadsheet_entry(sheet, shown, i)->column;
        if (tally_is_most(tally_column(sheet, first_row, column, could_be_name)))
            field_add(&found, column);
    }
    return found;
}

static const char *heading_at(const Spreadsheet *sheet, const Columns *columns, uint32_t column)
{
    return spreadsheet_cell(sheet, columns->header, column);
}

static bool are_alike(const Spreadsheet *sheet, size_t first_row, uint32_t a, uint32_t b)
{
    for (size_t i = first_row; i < MIN(sheet->rows->len, first_row + HEADER_REACH); i++) {
        const Row *row = spreadsheet_row(sheet, i);
        if (strcmp(spreadsheet_cell(sheet, row, a), spreadsheet_cell(sheet, row, b)) != 0)
            return false;
    }
    return true;
}

/* The likeliest of columns that are headed alike. "Student" is often the one with their numbers. */
static Field narrow(const Spreadsheet *sheet, const Columns *columns, Field all)
{
    Field best = {0};
    int best_rank = -1;
    for (size_t i = 0; i < all.count; i++) {
        const uint32_t column = all.columns[i];
        const int rank =
            4 * tally_is_most(tally_column(sheet, columns->first_row, column, could_be_name)) +
            2 * (tally_column(sheet, columns->first_row, column, has_letter).passed > 0) +
            !heading_read(heading_at(sheet, columns, column)).weak;
        if (rank > best_rank)
            best = (Field){{column}, 1};
        else if (rank == best_rank &&
                 !are_alike(sheet, columns->first_row, best.columns[0], column))
            field_add(&best, column);
        best_rank = MAX(best_rank, rank);
    }
    return best;
}

static Field join(Field field, Field more)
{
    for (size_t i = 0; i < more.count; i++)
        field_add(&field, more.columns[i]);
    return field;
}

static Field part(const Spreadsheet *sheet, const Columns *columns, Meaning meaning)
{
    return narrow(sheet, columns, columns->headed[meaning]);
}

/* Has no columns if the headings leave it unclear. */
static Field infer_names(const Spreadsheet *sheet, Columns *columns)
{
    const Field *headed = columns->headed;
    NameParts *parts = &columns->parts;
    Field first = part(sheet, columns, HEADING_FIRST), last = part(sheet, columns, HEADING_LAST);
    parts->preferred = part(sheet, columns, HEADING_PREFERRED);
    parts->preferred_last = part(sheet, columns, HEADING_PREFERRED_LAST);
    if (first.count > 0 && last.count == 0)
        last = part(sheet, columns, HEADING_NAME); /* Vorname and Name */
    else if (first.count == 0 && last.count > 0)
        first = part(sheet, columns, HEADING_NAME); /* Nombre and Apellidos */

    const Field whole = narrow(sheet, columns, join(headed[HEADING_NAME], headed[HEADING_PUPIL]));
    if (first.count == 0 && whole.count == 0)
        first = parts->preferred.count ? parts->preferred : part(sheet, columns, HEADING_NICKNAME);
    if (last.count == 0 && whole.count == 0)
        last = parts->preferred_last;
    parts->first = first;
    if ((first.count == 0 || last.count == 0) && whole.count > 0)
        return whole.count == 1 ? whole : (Field){0};

    const Field second_last = part(sheet, columns, HEADING_SECOND_LAST);
    if (first.count > 1 || last.count > 1 || second_last.count > 1)
        return (Field){0};
    parts->particle = part(sheet, columns, HEADING_PARTICLE);
    parts->last = join(last, second_last);
    return join(first, parts->last);
}

/* The columns that may hold names under a heading that means nothing to us. */
static Field unknown_names(const Spreadsheet *sheet, const Columns *columns)
{
    const Field all = columns_with_names(sheet, columns->first_row, columns->header);
    Field unknown = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!heading_of(heading_at(sheet, columns, all.columns[i])))
            field_add(&unknown, all.columns[i]);
    return unknown;
}

/* The first under a heading such as "Player name", or else the only one with whole names. */
static Field likely_names(const Spreadsheet *sheet, const Columns *columns)
{
    const size_t first_row = columns->first_row;
    for (size_t i = 0; i < MIN(columns->header->count, HEADER_REACH); i++) {
        const Entry *entry = spreadsheet_entry(sheet, columns->header, i);
        if (!heading_of(entry->text) && heading_mentions_name(entry->text) &&
            tally_is_most(tally_column(sheet, first_row, entry->column, has_letter)) &&
            column_varies(sheet, first_row, entry->column))
            return (Field){{entry->column}, 1};
    }
    const Field unknown = unknown_names(sheet, columns);
    return unknown.count == 1 &&
                   tally_is_most(tally_column(sheet, first_row, unknown.columns[0], is_full_name))
               ? unknown
               : (Field){0};
}

static bool guess_names(const Spreadsheet *sheet, Columns *columns, Error *error)
{
    const Field likely = likely_names(sheet, columns);
    const bool headed = columns->parts.first.count || columns->headed[HEADING_NAME].count ||
                        columns->headed[HEADING_PUPIL].count || columns->headed[HEADING_LAST].count;
    if (headed || likely.count == 0)
        return columns_ask_for_names(sheet, columns->header, error);
    columns->fields[FIELD_NAME] = likely;
    spreadsheet_warn(sheet, columns->header->line,
                     "took the names from \"%s\"; if they are elsewhere, give --name-column",
                     heading_at(sheet, columns, likely.columns[0]));
    return true;
}

/* Of a lone column that holds only last names, or only numbers. */
static void warn_of_other_names(const Spreadsheet *sheet, const Columns *columns, uint32_t column)
{
    const bool lacks_names =
        columns->parts.last.count > 0 ||
        tally_column(sheet, columns->first_row, column, could_be_name).passed == 0;
    const Field other = lacks_names ? unknown_names(sheet, columns) : (Field){0};
    if (other.count > 0)
        spreadsheet_warn(sheet, columns->header->line,
                         "took the names from \"%s\" alone; if \"%s\" is part of them, give "
                         "--name-column %u,%u",
                         heading_at(sheet, columns, column),
                         heading_at(sheet, columns, other.columns[0]), other.columns[0] + 1,
                         column + 1);
}

/* A heading may stand over a name in two cells. Saving as CSV leaves it over the first. */
static void add_unheaded_half(const Spreadsheet *sheet, Columns *columns)
{
    Field *name = &columns->fields[FIELD_NAME];
    const Entry *heading = spreadsheet_find(sheet, columns->header, name->columns[0]);
    const uint32_t next = heading->column + 1;
    if (*heading_at(sheet, columns, next) || next >= columns->header->width + heading->more_columns)
        return;
    const Tally half = tally_column(sheet, columns->first_row, next, could_be_name);
    if (2 * half.passed <=
        tally_column(sheet, columns->first_row, heading->column, has_letter).filled)
        return;
    if (heading->more_columns > 0)
        field_add(name, next);
    else
        spreadsheet_warn(sheet, columns->header->line,
                         "column %u has no heading; if it is part of the names, give "
                         "--name-column %u,%u",
                         next + 1, next, next + 1);
}

bool columns_find_names(const Spreadsheet *sheet, Columns *columns, Error *error)
{
    const Field name = columns->fields[FIELD_NAME] = infer_names(sheet, columns);
    if (name.count == 0)
        return guess_names(sheet, columns, error);
    columns->parts.family_first =
        text_means(heading_at(sheet, columns, name.columns[name.count - 1]), WORD_FAMILY_FIRST);
    if (name.count == 1) {
        warn_of_other_names(sheet, columns, name.columns[0]);
        add_unheaded_half(sheet, columns);
    }
    return true;
}
