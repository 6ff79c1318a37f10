/* An OpenDocument spreadsheet. One part holds every table, and each cell has its text as shown. */
#include <string.h>

#include "input/spreadsheet_number.h"
#include "input/spreadsheet_xml.h"

typedef struct {
    Spreadsheet *sheet;
    GHashTable *hidden_styles;
    GString *style;         /* the name of the one being read */
    GString *read, *table;  /* the names of the table that is taken, and of the one being read */
    GString *text;          /* of the cell being read */
    GArray *cells, *merges; /* the first of the row being read */
    Entry cell;
    uint32_t line, row_repeats, column, cell_repeats;
    unsigned paragraphs, asides; /* how many are open; an aside is a comment or a drawing */
    bool is_spreadsheet, hidden, done, warned, too_large;
} Document;

static bool is_cell(const char *name)
{
    return xml_is(name, "table-cell") || xml_is(name, "covered-table-cell");
}

static bool is_aside(const char *name)
{
    return xml_is(name, "annotation") || xml_is(name, "ruby-text") ||
           g_str_has_prefix(name, "draw:");
}

static void begin_table(Document *document, const char **names, const char **values)
{
    document->done = document->sheet->rows->len > 0;
    document->hidden =
        g_hash_table_contains(document->hidden_styles, xml_attribute(names, values, "style-name"));
    document->line = 1;
    g_string_assign(document->table, xml_attribute(names, values, "name"));
    if (!document->done) {
        g_string_assign(document->read, document->table->str);
        g_array_set_size(document->merges, 0);
    }
}

static void begin_cell(Document *document, const char **names, const char **values)
{
    const char *value = xml_attribute(names, values, "value");
    g_autofree char *plain = *value ? number_show(g_ascii_strtod(value, NULL), "", false) : NULL;
    document->cell = (Entry){.is_date = *xml_attribute(names, values, "date-value"),
                             .value = plain ? spreadsheet_keep(document->sheet, plain) : NULL};
    document->cell_repeats = xml_number(xml_attribute(names, values, "number-columns-repeated"), 1);
    g_string_truncate(document->text, 0);

    const uint32_t rows = xml_number(xml_attribute(names, values, "number-rows-spanned"), 1);
    const uint32_t columns = xml_number(xml_attribute(names, values, "number-columns-spanned"), 1);
    const Merge merge = {document->line, document->line + rows - 1, document->column,
                         document->column + columns - 1};
    if (!document->done && (rows > 1 || columns > 1))
        g_array_append_val(document->merges, merge);
}

static void end_cell(Document *document)
{
    Entry cell = document->cell;
    cell.text = spreadsheet_keep(document->sheet, document->text->str);
    if (!cell.value || spreadsheet_is_error(cell.text))
        cell.value = cell.text;
    if (!*cell.text && cell.value)
        cell.text = cell.value;
    const uint32_t end = MIN(document->column + document->cell_repeats, (uint32_t)MOST_COLUMNS);
    const bool wanted = *cell.text && !document->hidden && !document->warned;
    for (cell.column = document->column; wanted && cell.column < end; cell.column++)
        g_array_append_val(document->cells, cell);
    document->column = end;
}

static void end_row(Document *document)
{
    Spreadsheet *sheet = document->sheet;
    const GArray *cells = document->cells;
    if (cells->len > 0 && document->done) {
        warn_of_unread_sheet(sheet, document->read->str, document->table->str);
        document->warned = true;
    } else if (sheet->entries->len + (uint64_t)cells->len * document->row_repeats > MOST_ENTRIES) {
        document->too_large = document->hidden = true;
    } else {
        for (size_t i = 0; i < (size_t)cells->len * document->row_repeats; i++)
            spreadsheet_add_entry(sheet, document->line + i / cells->len,
                                  g_array_index(cells, Entry, i % cells->len));
    }
    document->line += document->row_repeats;
    document->column = 0;
    g_array_set_size(document->cells, 0);
}

static void on_start(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                     const char **names, const char **values, void *data,
                     GError **failure G_GNUC_UNUSED)
{
    Document *document = data;
    document->asides += is_aside(name);
    if (document->asides > 0)
        return;
    document->paragraphs += xml_is(name, "p");
    if (is_cell(name))
        begin_cell(document, names, values);
    else if (xml_is(name, "p") || xml_is(name, "s") || xml_is(name, "tab") ||
             xml_is(name, "line-break"))
        g_string_append_c(document->text, ' ');
    else if (xml_is(name, "table-row"))
        document->row_repeats = xml_number(xml_attribute(names, values, "number-rows-repeated"), 1);
    else if (xml_is(name, "table"))
        begin_table(document, names, values);
    else if (xml_is(name, "style"))
        g_string_assign(document->style, xml_attribute(names, values, "name"));
    else if (xml_is(name, "table-properties") &&
             strcmp(xml_attribute(names, values, "display"), "false") == 0)
        g_hash_table_add(document->hidden_styles, g_strdup(document->style->str));
    else if (xml_is(name, "spreadsheet"))
        document->is_spreadsheet = true;
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *name, void *data,
                   GError **failure G_GNUC_UNUSED)
{
    Document *document = data;
    if (document->asides > 0)
        document->asides -= is_aside(name);
    else if (xml_is(name, "p"))
        document->paragraphs--;
    else if (is_cell(name))
        end_cell(document);
    else if (xml_is(name, "table-row"))
        end_row(document);
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize size,
                    void *data, GError **failure G_GNUC_UNUSED)
{
    Document *document = data;
    if (document->paragraphs > 0 && document->asides == 0)
        g_string_append_len(document->text, text, (gssize)size);
}

bool spreadsheet_read_ods(Spreadsheet *sheet, GHashTable *parts, Error *error)
{
    static const GMarkupParser parser = {on_start, on_end, on_text, NULL, NULL};
    g_autoptr(GHashTable) hidden = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) style = g_string_new(NULL), read = g_string_new(NULL),
                       table = g_string_new(NULL), text = g_string_new(NULL);
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(Entry));
    g_autoptr(GArray) merges = g_array_new(false, false, sizeof(Merge));
    Document document = {sheet, hidden, style, read, table, text, cells, merges, .line = 1};
    if (!xml_read_part(parts, "content.xml", &parser, &document, error))
        return false;
    if (!document.is_spreadsheet)
        return error_request(error, "this is not a spreadsheet; save or export it as .xlsx, .ods "
                                    "or CSV");
    if (document.too_large)
        return error_request(error,
                             "the sheet is over the limit of %d cells; remove what is not "
                             "needed",
                             MOST_ENTRIES);
    spreadsheet_merge(sheet, merges);
    return true;
}
