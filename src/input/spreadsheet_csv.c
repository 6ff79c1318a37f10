/* Text as a spreadsheet, through libcsv. */
#include <csv.h>
#include <string.h>

#include "input/spreadsheet.h"

enum { NO_SEPARATOR = 0 };

typedef struct {
    Spreadsheet *sheet;
    uint32_t line;     /* that the parser has reached */
    uint32_t row_line; /* where the row began */
    uint32_t column;
    uint32_t suspect_line; /* of a cell that a stray quote may have run on, or 0 */
} CsvReader;

static void end_cell(void *field, size_t size, void *context)
{
    CsvReader *reader = context;
    const char *text = size > 0 ? field : "";
    const uint32_t line = reader->line;
    for (const char *c = text; *c; c++)
        reader->line += *c == '\n';
    if (reader->line > line && strchr(text, '"') && !reader->suspect_line)
        reader->suspect_line = line;
    spreadsheet_add(reader->sheet, reader->row_line, reader->column++,
                    spreadsheet_keep(reader->sheet, text));
}

static void end_row(int terminator G_GNUC_UNUSED, void *context)
{
    CsvReader *reader = context;
    reader->row_line = ++reader->line;
    reader->column = 0;
}

static void parser_init(struct csv_parser *parser, unsigned char options, char separator,
                        const char *text)
{
    csv_init(parser, options);
    csv_set_delim(parser, separator);
    csv_set_blk_size(parser, strlen(text) + sizeof "\n"); /* so that it never has to grow */
}

static bool is_strict(const char *text, char separator)
{
    struct csv_parser parser;
    parser_init(&parser, CSV_STRICT | CSV_STRICT_FINI, separator, text);
    const bool strict = csv_parse(&parser, text, strlen(text), NULL, NULL, NULL) == strlen(text) &&
                        csv_fini(&parser, NULL, NULL, NULL) == 0;
    csv_free(&parser);
    return strict;
}

static void note_open_cell(void *field G_GNUC_UNUSED, size_t size G_GNUC_UNUSED, void *context)
{
    CsvReader *reader = context;
    reader->suspect_line = reader->line;
}

/* A quote within a cell, as in Robert "Bo" Lind, is harmless. One that opens a cell and is never
 * closed swallows the rows after it. */
bool spreadsheet_read_csv(Spreadsheet *sheet, const char *text, char separator, Error *error)
{
    sheet->separator = separator;
    CsvReader reader = {.sheet = sheet, .line = 1, .row_line = 1};
    struct csv_parser parser;
    parser_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL, separator, text);
    csv_parse(&parser, text, strlen(text), end_cell, end_row, &reader);
    csv_parse(&parser, "\n", 1, end_cell, end_row, &reader);
    const bool out_of_memory = csv_error(&parser) != CSV_SUCCESS;
    csv_fini(&parser, note_open_cell, NULL, &reader);
    csv_free(&parser);

    if (out_of_memory)
        return error_no_memory(error);
    if (!reader.suspect_line || is_strict(text, separator))
        return true;
    return spreadsheet_refuse(sheet, reader.suspect_line, error,
                              "a cell begins with a quote (\") but does not end with one; add or "
                              "remove the quote");
}

static void unquote(char *text)
{
    const size_t size = strlen(text);
    if (size < 2 || text[0] != '"' || text[size - 1] != '"' || !is_strict(text, NO_SEPARATOR))
        return;
    char *out = text;
    for (const char *in = text + 1; in < text + size - 1; in += *in == '"' ? 2 : 1)
        *out++ = *in;
    *out = '\0';
}

bool spreadsheet_read_list(Spreadsheet *sheet, const char *text, Error *error)
{
    /* Where the quotes are all in order, they may enclose a line break. */
    if (strchr(text, '"') && is_strict(text, NO_SEPARATOR))
        return spreadsheet_read_csv(sheet, text, NO_SEPARATOR, error);

    static const char padding[] = " \t,;|";
    for (uint32_t line = 1; *text; line++) {
        const char *next = text + strcspn(text, "\n");
        const char *start = text + strspn(text, padding), *end = next;
        while (end > start && strchr(padding, end[-1]))
            end--;
        g_autofree char *cell = g_strndup(start, end - start);
        unquote(cell);
        spreadsheet_add(sheet, line, 0, spreadsheet_keep(sheet, cell));
        text = next + (*next == '\n');
    }
    return true;
}
