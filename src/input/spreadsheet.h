/* Rows of text cells, from a list, a CSV file or a workbook. Empty cells and rows are left out. */
#ifndef INPUT_SPREADSHEET_H
#define INPUT_SPREADSHEET_H

#include <glib.h>
#include <stdint.h>

#include "base/reporter.h"

typedef struct {
    uint32_t column; /* from 0 */
    const char *text;
} Entry;

typedef struct {
    uint32_t line;         /* as the user's editor numbers it */
    uint32_t first, count; /* of its entries; there is at least one */
    uint32_t width;        /* in cells, empty ones too */
} Row;

typedef struct {
    const char *source;    /* the file's name, for messages */
    const char *line_word; /* "line" or "row" */
    char separator;        /* of a CSV file, else 0 */
    const Reporter *reporter;
    GArray *rows, *entries;
    GStringChunk *texts;
} Spreadsheet;

Spreadsheet *spreadsheet_create(const char *source, const Reporter *reporter);
void spreadsheet_destroy(Spreadsheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spreadsheet, spreadsheet_destroy)

/* Each fills an empty spreadsheet. After a failure it holds the rows before the fault. */
bool spreadsheet_read_csv(Spreadsheet *sheet, const char *text, char separator, Error *error);
bool spreadsheet_read_xlsx(Spreadsheet *sheet, GBytes *bytes, Error *error);

/* One cell for each line, without the quotes and empty fields that a CSV export puts round it. */
bool spreadsheet_read_list(Spreadsheet *sheet, const char *text, Error *error);

/* A copy that lives as long as the spreadsheet, in one Unicode form and without stray spaces or
 * invisible marks. Text over LIMIT_TEXT_CHARACTERS is cut short, but stays over it. */
const char *spreadsheet_keep(Spreadsheet *sheet, const char *text);

/* Adds a cell of kept text to the last row, or to a new one if the line is another. */
void spreadsheet_add(Spreadsheet *sheet, uint32_t line, uint32_t column, const char *kept);

/* Never NULL. */
const char *spreadsheet_cell(const Spreadsheet *sheet, const Row *row, uint32_t column);

/* Puts the file and the line, unless that is 0, before the error's message. */
void spreadsheet_blame(const Spreadsheet *sheet, uint32_t line, Error *error);

/* Like error_request(), with that place. */
#define spreadsheet_refuse(sheet, line, error, ...)                                                \
    (error_set(error, ERROR_REQUEST, NULL, __VA_ARGS__), spreadsheet_blame(sheet, line, error),    \
     error_failure())

void spreadsheet_warn(const Spreadsheet *sheet, uint32_t line, const char *format, ...)
    PRINTF_LIKE(3);

static inline Row *spreadsheet_row(const Spreadsheet *sheet, size_t index)
{
    return &g_array_index(sheet->rows, Row, index);
}

static inline Entry *spreadsheet_entry(const Spreadsheet *sheet, const Row *row, size_t index)
{
    return &g_array_index(sheet->entries, Entry, row->first + index);
}

#endif
