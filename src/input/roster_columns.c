#include "input/roster_columns.h"

#include "input/roster_cells.h"
#include "input/roster_header.h"
#include "input/roster_headings.h"

/* Those of the columns under one kind of heading that release 1 took too. */
static Field released_columns(const Spreadsheet *sheet, const Columns *columns, Meaning meaning)
{
    const Field *all = &columns->headed[meaning];
    Field released = {0};
    for (size_t i = 0; i < all->count; i++)
        if (heading_read(spreadsheet_cell(sheet, columns->header, all->columns[i])).released)
            field_add(&released, all->columns[i]);
    return released;
}

/* Such as "Senior" or "Beginner". */
static bool holds_only_words(const Spreadsheet *sheet, const Columns *columns, uint32_t column)
{
    const Tally words = tally_column(sheet, columns->first_row, column, has_letter);
    return words.filled > 1 && words.passed == words.filled;
}

/* A plain "Level" is taken even with slips in it, so that they are pointed out. */
static bool find_levels(const Spreadsheet *sheet, Columns *columns, Error *error)
{
    const Field *all = &columns->headed[HEADING_LEVEL];
    Field numeric = {0}, *level = &columns->fields[FIELD_LEVEL];
    for (size_t i = 0; i < all->count; i++)
        if (tally_is_most(tally_column(sheet, columns->first_row, all->columns[i], could_be_level)))
            field_add(&numeric, all->columns[i]);
    *level = released_columns(sheet, columns, HEADING_LEVEL);
    if (level->count == 0 ||
        (level->count == 1 && holds_only_words(sheet, columns, level->columns[0])))
        *level = numeric;
    if (level->count < 2)
        return true;
    g_autofree char *cause = g_strdup_printf("columns %u and %u both give levels",
                                             level->columns[0] + 1, level->columns[1] + 1);
    return field_ask(sheet, columns->header, FIELD_LEVEL, cause, error);
}

/* Beside a column of levels, only one that could as well be ours is worth a warning. */
static void warn_of_unused_levels(const Spreadsheet *sheet, const Columns *columns)
{
    const Field *level = &columns->fields[FIELD_LEVEL];
    for (size_t i = 0; i < columns->header->count; i++) {
        const Entry *entry = spreadsheet_entry(sheet, columns->header, i);
        const Meaning meaning = heading_of(entry->text);
        const bool doubtful = meaning == HEADING_LEVEL ||
                              (!meaning && !level->count && heading_mentions_level(entry->text));
        if (!doubtful || field_has(level, entry->column))
            continue;
        if (holds_only_words(sheet, columns, entry->column))
            spreadsheet_warn(
                sheet, 0,
                "the column \"%s\" was not used, since it holds words; head a column of "
                "numbers from 1 to 13 \"Level\", or else give --level-column none",
                entry->text);
        else if (tally_column(sheet, columns->first_row, entry->column, has_letter).filled > 0)
            spreadsheet_warn(sheet, 0,
                             "the column \"%s\" was not used; if it holds the mazes' levels, give "
                             "--level-column %u, or else --level-column none",
                             entry->text, entry->column + 1);
    }
}

bool columns_choose(const Spreadsheet *sheet, const Row *shown, const RosterOptions *options,
                    Columns *columns, Error *error)
{
    for (FieldKind kind = 0; kind < FIELD_COUNT; kind++) {
        const char *choice = roster_choice(options, kind);
        if (*choice && !field_choose(sheet, columns->header, shown, kind, choice,
                                     &columns->fields[kind], error))
            return false;
    }
    if (*roster_choice(options, FIELD_GROUP))
        columns->seed_group = columns->fields[FIELD_GROUP];
    return true;
}

bool columns_read(const Spreadsheet *sheet, size_t row, const RosterOptions *options,
                  Columns *columns, Error *error)
{
    const Row *header = spreadsheet_row(sheet, row);
    const bool is_first = !columns->header;
    *columns = (Columns){.header = header, .first_row = row + 1};
    for (size_t i = 0; i < header->count; i++) {
        const Entry *entry = spreadsheet_entry(sheet, header, i);
        field_add(&columns->headed[heading_of(entry->text)], entry->column);
    }
    columns->seed_group = released_columns(sheet, columns, HEADING_GROUP);
    columns->fields[FIELD_GROUP] =
        columns->seed_group.count > 0 ? columns->seed_group : columns->headed[HEADING_GROUP];

    const bool level_chosen = *roster_choice(options, FIELD_LEVEL);
    if (!columns_choose(sheet, header, options, columns, error) ||
        (!level_chosen && !find_levels(sheet, columns, error)) ||
        (!*roster_choice(options, FIELD_NAME) && !columns_find_names(sheet, columns, error)))
        return false;
    if (is_first && !level_chosen)
        warn_of_unused_levels(sheet, columns);
    columns_find_roles(sheet, header, columns);
    return true;
}

bool columns_find(const Spreadsheet *sheet, const RosterOptions *options, Columns *columns,
                  Error *error)
{
    const Header header = header_find(sheet, options);
    *columns = (Columns){0};
    return header.known > 0 ? columns_read(sheet, header.row, options, columns, error)
                            : columns_guess(sheet, options, columns, error);
}
