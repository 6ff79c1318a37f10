/* An Excel workbook as a spreadsheet. It is a zip of XML parts: the workbook lists its sheets, its
 * relationships say which part holds each, and most cells point into a part of shared strings. */
#include <string.h>

#include "base/limits.h"
#include "base/text_file.h"
#include "input/spreadsheet.h"
#include "input/zip.h"

typedef enum { CELL_NUMBER, CELL_SHARED, CELL_TEXT } CellType;

typedef struct {
    Spreadsheet *sheet;
    GHashTable *parts;
    const char *folder;     /* that relationships are relative to */
    GHashTable *targets;    /* from a relationship's id or kind to the path of its part */
    GPtrArray *tabs;        /* the id and then the name of each visible sheet */
    GPtrArray *strings;     /* shared, and kept by the spreadsheet */
    GString *text;          /* of the cell or the shared string being read */
    bool in_text, in_sound; /* the second within a guide to pronunciation */
    uint32_t row, column;   /* from 1 */
    CellType type;
} Workbook;

/* Some programs give every name a namespace prefix. */
static bool is_named(const char *name, const char *local)
{
    const char *colon = strchr(name, ':');
    return strcmp(colon ? colon + 1 : name, local) == 0;
}

static const char *attribute(const char **names, const char **values, const char *local)
{
    for (size_t i = 0; names[i]; i++)
        if (is_named(names[i], local))
            return values[i];
    return "";
}

static void add_relationship(Workbook *book, const char **names, const char **values)
{
    g_autofree char *target = g_ascii_strdown(attribute(names, values, "Target"), -1);
    g_autofree char *path = g_canonicalize_filename(target, book->folder);
    const char *kind = strrchr(attribute(names, values, "Type"), '/');
    g_hash_table_replace(book->targets, g_strdup(attribute(names, values, "Id")),
                         g_strdup(path + 1));
    if (kind)
        g_hash_table_replace(book->targets, g_strdup(kind), g_strdup(path + 1));
}

static void add_tab(Workbook *book, const char **names, const char **values)
{
    const char *state = attribute(names, values, "state");
    if (*state && strcmp(state, "visible") != 0)
        return;
    g_ptr_array_add(book->tabs, g_strdup(attribute(names, values, "id")));
    g_ptr_array_add(book->tabs, g_strdup(attribute(names, values, "name")));
}

/* A row or a cell that does not give its place follows the one before. */
static void begin_row(Workbook *book, const char *place)
{
    guint64 row;
    book->row =
        g_ascii_string_to_unsigned(place, 10, 1, INT32_MAX, &row, NULL) ? row : book->row + 1;
    book->column = 0;
}

static void begin_cell(Workbook *book, const char *place, const char *type)
{
    uint32_t column = 0;
    for (size_t i = 0; i < strlen("XFD") && g_ascii_isupper(place[i]); i++)
        column = column * 26 + (place[i] - 'A' + 1);
    book->column = column ? column : book->column + 1;
    book->type = strcmp(type, "s") == 0             ? CELL_SHARED
                 : !*type || strcmp(type, "n") == 0 ? CELL_NUMBER
                                                    : CELL_TEXT;
}

/* Characters that XML cannot hold are written as in "_x000D_". */
static const char *keep_text(Workbook *book)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *c = book->text->str; *c;) {
        char *end = NULL;
        const bool may_escape = c[0] == '_' && c[1] == 'x' && g_ascii_isxdigit(c[2]);
        const gunichar escaped = may_escape ? g_ascii_strtoull(c + 2, &end, 16) : 0;
        if (escaped && end == c + 6 && *end == '_' && g_unichar_validate(escaped)) {
            g_string_append_unichar(text, escaped);
            c = end + 1;
        } else {
            g_string_append_c(text, *c++);
        }
    }
    return spreadsheet_keep(book->sheet, text->str);
}

/* 3.3 is stored as 3.2999999999999998. Excel shows 15 digits. */
static const char *keep_number(Workbook *book)
{
    char *end, shown[G_ASCII_DTOSTR_BUF_SIZE];
    const double number = g_ascii_strtod(book->text->str, &end);
    if (end == book->text->str || *end)
        return keep_text(book);
    return spreadsheet_keep(book->sheet, g_ascii_formatd(shown, sizeof shown, "%.15g", number));
}

static void end_cell(Workbook *book, GError **failure)
{
    const char *text = "";
    guint64 index;
    if (book->type != CELL_SHARED)
        text = book->type == CELL_NUMBER ? keep_number(book) : keep_text(book);
    else if (g_ascii_string_to_unsigned(g_strstrip(book->text->str), 10, 0, UINT32_MAX, &index,
                                        NULL) &&
             index < book->strings->len)
        text = book->strings->pdata[index];
    else if (*book->text->str)
        g_set_error_literal(failure, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "no string");
    spreadsheet_add(book->sheet, book->row, book->column - 1, text);
}

/* The kinds of part have no element of these names in common, so one parser serves for all. */
static void on_start(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                     const char **names, const char **values, void *data,
                     GError **failure G_GNUC_UNUSED)
{
    Workbook *book = data;
    if (is_named(name, "c"))
        begin_cell(book, attribute(names, values, "r"), attribute(names, values, "t"));
    else if (is_named(name, "v") || is_named(name, "t"))
        book->in_text = true;
    else if (is_named(name, "row"))
        begin_row(book, attribute(names, values, "r"));
    else if (is_named(name, "rPh"))
        book->in_sound = true;
    else if (is_named(name, "sheet"))
        add_tab(book, names, values);
    else if (is_named(name, "Relationship"))
        add_relationship(book, names, values);
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *name, void *data,
                   GError **failure)
{
    Workbook *book = data;
    book->in_text = false;
    if (is_named(name, "c")) {
        end_cell(book, failure);
        g_string_truncate(book->text, 0);
    } else if (is_named(name, "si")) {
        g_ptr_array_add(book->strings, (char *)keep_text(book));
        g_string_truncate(book->text, 0);
    } else if (is_named(name, "rPh")) {
        book->in_sound = false;
    }
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize size,
                    void *data, GError **failure G_GNUC_UNUSED)
{
    Workbook *book = data;
    if (book->in_text && !book->in_sound)
        g_string_append_len(book->text, text, (gssize)size);
}

/* Takes the part out of the table, so that none is read twice. */
static bool read_part(Workbook *book, const char *path, Error *error)
{
    static const GMarkupParser parser = {on_start, on_end, on_text, NULL, NULL};
    GBytes *bytes = path ? g_hash_table_lookup(book->parts, path) : NULL;
    g_autofree char *xml =
        bytes ? text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) : NULL;
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, book, NULL);
    if (bytes)
        g_hash_table_remove(book->parts, path);
    book->row = book->column = 0;
    g_string_truncate(book->text, 0);
    if (xml && g_markup_parse_context_parse(context, xml, -1, NULL) &&
        g_markup_parse_context_end_parse(context, NULL))
        return true;
    return error_request(error, "the workbook is damaged; save it again, as .xlsx or as CSV");
}

/* Reads the relationships of a part, or with "" those of the whole file. */
static bool read_relationships(Workbook *book, const char *path, Error *error)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    g_autofree char *folder = g_strdup_printf("/%.*s", (int)(name - path), path);
    g_autofree char *list = g_strconcat(folder + 1, "_rels/", name, ".rels", NULL);
    book->folder = folder;
    const bool read = read_part(book, list, error);
    book->folder = "/";
    return read;
}

static bool read_target(Workbook *book, const char *id, Error *error)
{
    g_autofree char *path = g_strdup(g_hash_table_lookup(book->targets, id));
    return read_part(book, path, error);
}

/* Reads the first visible sheet that holds anything, and warns if a later one does too. */
static bool read_tabs(Workbook *book, Error *error)
{
    Spreadsheet *sheet = book->sheet;
    size_t tab = 0;
    for (; tab < book->tabs->len && sheet->rows->len == 0; tab += 2)
        if (!read_target(book, book->tabs->pdata[tab], error))
            return false;

    g_autoptr(Spreadsheet) other = spreadsheet_create("", NULL);
    book->sheet = other;
    Error ignored;
    for (size_t i = tab; i < book->tabs->len && other->rows->len == 0; i += 2)
        if (read_target(book, book->tabs->pdata[i], &ignored) && other->rows->len > 0)
            spreadsheet_warn(sheet, 0,
                             "only the sheet \"%s\" is read; for \"%s\", move it to the front or "
                             "save it as CSV",
                             (char *)book->tabs->pdata[tab - 1], (char *)book->tabs->pdata[i + 1]);
    book->sheet = sheet;
    return true;
}

static bool read_workbook(Workbook *book, Error *error)
{
    if (g_hash_table_contains(book->parts, "_rels/.rels") && !read_relationships(book, "", error))
        return false;
    const char *main_part = g_hash_table_lookup(book->targets, "/officeDocument");
    g_autofree char *path = g_strdup(main_part ? main_part : "xl/workbook.xml");
    if (g_hash_table_contains(book->parts, path) && !read_part(book, path, error))
        return false;
    if (book->tabs->len == 0)
        return error_request(error, "this is not an Excel workbook; save or export the list of "
                                    "names as .xlsx or as CSV");
    return read_relationships(book, path, error) &&
           (!g_hash_table_contains(book->targets, "/sharedStrings") ||
            read_target(book, "/sharedStrings", error)) &&
           read_tabs(book, error);
}

static bool is_xml(const char *path)
{
    return g_str_has_suffix(path, ".xml") || g_str_has_suffix(path, ".rels");
}

bool spreadsheet_read_xlsx(Spreadsheet *sheet, GBytes *bytes, Error *error)
{
    sheet->line_word = "row";
    g_autoptr(GHashTable) parts = zip_unpack(bytes, is_xml, LIMIT_FILE_BYTES, error);
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) tabs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(GString) text = g_string_new(NULL);
    Workbook book = {sheet, parts, "/", targets, tabs, strings, .text = text};
    if (parts && read_workbook(&book, error))
        return true;
    spreadsheet_blame(sheet, 0, error);
    return false;
}
