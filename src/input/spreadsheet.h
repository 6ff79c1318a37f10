/* Rows of text cells, from a list, a CSV file or a workbook. Empty cells and rows are left out. */
#ifndef INPUT_SPREADSHEET_H
#define INPUT_SPREADSHEET_H

#include <glib.h>
#include <stdint.h>

#include "base/reporter.h"

enum { MOST_COLUMNS = 16384, MOST_ENTRIES = 1 << 22 }; /* columns as in Excel */

/* Of CSV files. The comma comes last, since names and numbers hold commas too. */
#define SEPARATORS "\t;|,"

typedef struct {
    uint32_t column;       /* from 0 */
    uint16_t more_columns; /* that it is merged with */
    bool repeated;         /* from the row above, which it is merged with */
    bool is_date;
    const char *text;  /* as a spreadsheet shows it */
    const char *value; /* a number without its format; else the same as `text` */
} Entry;

/* Cells that are merged. Each range includes both its ends. */
typedef struct {
    uint32_t first_line, last_line, first_column, last_column;
} Merge;

typedef struct {
    uint32_t line;         /* as the user's editor numbers it */
    uint32_t first, count; /* of its entries; there is at least one */
    uint32_t width;        /* in cells, empty ones too */
} Row;

typedef struct {
    const char *source;    /* the file's name, for messages */
    const char *line_word; /* "line" or "row" */
    const char *refusal;   /* what to say of a file that is no table */
    char separator;        /* of a CSV file, else 0 */
    const Reporter *reporter;
    GArray *rows, *entries;
    GStringChunk *texts;
} Spreadsheet;

Spreadsheet *spreadsheet_create(const char *source, const Reporter *reporter);
void spreadsheet_destroy(Spreadsheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spreadsheet, spreadsheet_destroy)

/* Fills an empty spreadsheet from a file of any kind, which is told by its content. `encoding` is
 * as for text_decode_as(). */
bool spreadsheet_read(Spreadsheet *sheet, GBytes *bytes, const char *encoding, Error *error);

/* The same for a caller who knows better how to split text. It reads a workbook, but only decodes a
 * text file, into `*text`. */
bool spreadsheet_open(Spreadsheet *sheet, GBytes *bytes, const char *encoding, char **text,
                      Error *error);

/* Each reads one kind. After a failure the spreadsheet holds the rows before the fault. `parts`
 * come from zip_unpack(). */
bool spreadsheet_read_csv(Spreadsheet *sheet, const char *text, char separator, Error *error);
bool spreadsheet_read_xlsx(Spreadsheet *sheet, GHashTable *parts, Error *error);
bool spreadsheet_read_ods(Spreadsheet *sheet, GHashTable *parts, Error *error);

/* One cell for each line, without the quotes and empty fields that a CSV export puts round it. */
bool spreadsheet_read_list(Spreadsheet *sheet, const char *text, Error *error);

/* A copy that lives as long as the spreadsheet, in one Unicode form and without stray spaces or
 * invisible marks. Text over LIMIT_TEXT_CHARACTERS is cut short, but stays over it. */
const char *spreadsheet_keep(Spreadsheet *sheet, const char *text);

/* Adds a cell of kept text to the last row, or to a new one if the line is another. */
void spreadsheet_add(Spreadsheet *sheet, uint32_t line, uint32_t column, const char *kept);
void spreadsheet_add_entry(Spreadsheet *sheet, uint32_t line, Entry entry);

/* Repeats each merged cell down its first column, in the rows that hold anything else. */
void spreadsheet_merge(Spreadsheet *sheet, GArray *merges);

/* Whether this is what a failed formula shows, such as "#N/A" or "#REF!". */
bool spreadsheet_is_error(const char *text);

/* NULL for an empty cell. */
const Entry *spreadsheet_find(const Spreadsheet *sheet, const Row *row, uint32_t column);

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
