#include "input/spreadsheet.h"

#include "base/limits.h"

Spreadsheet *spreadsheet_create(const char *source, const Reporter *reporter)
{
    Spreadsheet *sheet = g_new(Spreadsheet, 1);
    *sheet = (Spreadsheet){
        .line_word = "line",
        .refusal = "this is not a table; save it as .xlsx, .ods or CSV",
        .reporter = reporter,
        .rows = g_array_new(false, false, sizeof(Row)),
        .entries = g_array_new(false, false, sizeof(Entry)),
        .texts = g_string_chunk_new(4096),
    };
    sheet->source = g_string_chunk_insert(sheet->texts, source);
    return sheet;
}

void spreadsheet_destroy(Spreadsheet *sheet)
{
    if (!sheet)
        return;
    g_array_unref(sheet->rows);
    g_array_unref(sheet->entries);
    g_string_chunk_free(sheet->texts);
    g_free(sheet);
}

/* What copying from a web page leaves behind. The joiners are not here: scripts need them. */
static bool is_invisible(gunichar c)
{
    return g_unichar_iscntrl(c) || c == 0xad || c == 0x200b || c == 0x200e || c == 0x200f ||
           (c >= 0x202a && c <= 0x202e) || (c >= 0x2060 && c <= 0x2069) || c == 0xfeff;
}

/* Normalising would swap these for their common forms, and Japanese families tell them apart. */
static bool is_variant_ideograph(gunichar c)
{
    return (c >= 0xf900 && c <= 0xfaff) || (c >= 0x2f800 && c <= 0x2fa1f);
}

const char *spreadsheet_keep(Spreadsheet *sheet, const char *text)
{
    if (!*text)
        return "";

    /* Leaves room for the accents that normalising will merge with their letters. */
    const size_t most = 4 * LIMIT_TEXT_CHARACTERS;
    g_autoptr(GString) tidy = g_string_new(NULL);
    bool after_space = false, has_variant = false;
    for (size_t kept = 0; *text && kept <= most; text = g_utf8_next_char(text)) {
        const gunichar c = g_utf8_get_char(text);
        if (g_unichar_isspace(c) || c == '\v') {
            after_space = tidy->len > 0;
        } else if (!is_invisible(c)) {
            g_string_append_unichar(after_space ? g_string_append_c(tidy, ' ') : tidy, c);
            after_space = false;
            has_variant |= is_variant_ideograph(c);
            kept++;
        }
    }
    if (has_variant || g_str_is_ascii(tidy->str))
        return g_string_chunk_insert(sheet->texts, tidy->str);
    g_autofree char *normal = g_utf8_normalize(tidy->str, -1, G_NORMALIZE_NFC);
    return g_string_chunk_insert(sheet->texts, normal);
}

void spreadsheet_add_entry(Spreadsheet *sheet, uint32_t line, Entry entry)
{
    if (entry.column >= MOST_COLUMNS)
        return;

    GArray *rows = sheet->rows;
    if (rows->len == 0 || spreadsheet_row(sheet, rows->len - 1)->line != line) {
        if (!*entry.text)
            return;
        g_array_append_vals(rows, &(Row){.line = line, .first = sheet->entries->len}, 1);
    }
    Row *row = spreadsheet_row(sheet, rows->len - 1);
    row->width = MAX(row->width, entry.column + 1);
    if (*entry.text) {
        g_array_append_val(sheet->entries, entry);
        row->count++;
    }
}

void spreadsheet_add(Spreadsheet *sheet, uint32_t line, uint32_t column, const char *kept)
{
    spreadsheet_add_entry(sheet, line, (Entry){.column = column, .text = kept, .value = kept});
}

bool spreadsheet_is_error(const char *text)
{
    if (*text != '#')
        return g_str_has_prefix(text, "Err:5");
    return g_regex_match_simple("^#(N/?[ADVB]|N\\.A\\.|Н/Д|[\\p{Lu}¡¿/0_]+[!?]|#+)$", text, 0, 0);
}

const Entry *spreadsheet_find(const Spreadsheet *sheet, const Row *row, uint32_t column)
{
    for (size_t i = 0; i < row->count; i++)
        if (spreadsheet_entry(sheet, row, i)->column == column)
            return spreadsheet_entry(sheet, row, i);
    return NULL;
}

const char *spreadsheet_cell(const Spreadsheet *sheet, const Row *row, uint32_t column)
{
    const Entry *entry = spreadsheet_find(sheet, row, column);
    return entry ? entry->text : "";
}

void spreadsheet_blame(const Spreadsheet *sheet, uint32_t line, Error *error)
{
    if (line > 0)
        error_add_prefix(error, "%s, %s %u: ", sheet->source, sheet->line_word, line);
    else
        error_add_prefix(error, "%s: ", sheet->source);
}

void spreadsheet_warn(const Spreadsheet *sheet, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    Error warning;
    error_set(&warning, ERROR_NONE, NULL, "%s", message);
    spreadsheet_blame(sheet, line, &warning);
    report_warning(sheet->reporter, "%s", warning.message);
}
