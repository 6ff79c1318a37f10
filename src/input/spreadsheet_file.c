/* Tells what kind of file a table is in, by its content. */
#include <string.h>

#include "base/limits.h"
#include "base/text_file.h"
#include "input/spreadsheet.h"
#include "input/zip.h"

static bool is_xml(const char *path)
{
    return g_str_has_suffix(path, ".xml") || g_str_has_suffix(path, ".rels");
}

static bool read_workbook(Spreadsheet *sheet, GBytes *bytes, Error *error)
{
    sheet->line_word = "row";
    g_autoptr(GHashTable) parts = zip_unpack(bytes, is_xml, LIMIT_FILE_BYTES, error);
    if (!parts)
        return false;
    return g_hash_table_contains(parts, "content.xml") ? spreadsheet_read_ods(sheet, parts, error)
                                                       : spreadsheet_read_xlsx(sheet, parts, error);
}

/* Excel's "sep=;", and the rules and fences of a pasted table. Blanking them keeps line numbers. */
static void blank_decoration(char *text)
{
    while (*text) {
        const size_t size = strcspn(text, "\n");
        if (g_ascii_strncasecmp(text + (*text == '"'), "sep=", strlen("sep=")) == 0 ||
            strncmp(text, "```", strlen("```")) == 0 ||
            (size > 2 && strspn(text, "-=_+|: ") == size))
            memset(text, ' ', size);
        text += size + (text[size] == '\n');
    }
}

static bool open_by_kind(Spreadsheet *sheet, GBytes *bytes, const char *encoding, char **text,
                         Error *error)
{
    size_t size;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size > LIMIT_FILE_BYTES)
        return error_request(error, "the file is over the limit of %d MiB", LIMIT_FILE_BYTES >> 20);
    if (file_has_signature(data, size, "PK\3\4"))
        return read_workbook(sheet, bytes, error);
    if (file_has_signature(data, size, "\xd0\xcf\x11\xe0"))
        return error_request(error, "this is an old Office file, such as .xls, or has a password; "
                                    "open it and save it as .xlsx or as CSV, with no password");
    if (file_has_signature(data, size, "%PDF-"))
        return error_request(error, "%s", sheet->refusal);
    *text =
        text_decode_as(data, size, &(TextSource){sheet->source, encoding, sheet->reporter}, error);
    if (*text)
        blank_decoration(*text);
    else if (!error->option) /* no --encoding would help */
        error_request(error, "%s", sheet->refusal);
    return *text != NULL;
}

bool spreadsheet_open(Spreadsheet *sheet, GBytes *bytes, const char *encoding, char **text,
                      Error *error)
{
    *text = NULL;
    if (open_by_kind(sheet, bytes, encoding, text, error))
        return true;
    spreadsheet_blame(sheet, 0, error);
    return false;
}

/* The most rows that a separator splits into one same number of cells. */
static size_t count_even_rows(const char *text, char separator)
{
    enum { WIDEST = 64 };
    g_autoptr(Spreadsheet) trial = spreadsheet_create("", NULL);
    Error ignored;
    spreadsheet_read_csv(trial, text, separator, &ignored);
    size_t rows[WIDEST + 1] = {0}, most = 0;
    for (size_t i = 0; i < trial->rows->len; i++) {
        const size_t width = MIN(spreadsheet_row(trial, i)->width, WIDEST);
        rows[width] += width > 1;
        most = MAX(most, rows[width]);
    }
    return most;
}

bool spreadsheet_read(Spreadsheet *sheet, GBytes *bytes, const char *encoding, Error *error)
{
    g_autofree char *text = NULL;
    if (!spreadsheet_open(sheet, bytes, encoding, &text, error))
        return false;
    if (!text)
        return true;
    char best = 0;
    size_t most = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const size_t rows = count_even_rows(text, *separator);
        if (rows > most) {
            most = rows;
            best = *separator;
        }
    }
    return best ? spreadsheet_read_csv(sheet, text, best, error)
                : spreadsheet_read_list(sheet, text, error);
}
