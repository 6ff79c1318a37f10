/* An Excel workbook as a spreadsheet. It is a zip of XML parts: the workbook lists its sheets, its
 * relationships say which part holds each, and most cells point into a part of shared strings. */
#include <string.h>

#include "input/spreadsheet_number.h"
#include "input/spreadsheet_xml.h"

typedef enum { CELL_NUMBER, CELL_SHARED, CELL_TRUTH, CELL_TEXT } CellType;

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
    char format[256];    /* of the cell being read; Excel allows no longer */
    GHashTable *formats; /* from a number format's id to its code */
    GPtrArray *styles;   /* the id of each cell style's number format */
    bool in_styles, from_1904;
    GArray *merges;
} Workbook;

static void add_relationship(Workbook *book, const char **names, const char **values)
{
    g_autofree char *target = g_ascii_strdown(xml_attribute(names, values, "Target"), -1);
    g_autofree char *path = g_canonicalize_filename(target, book->folder);
    const char *kind = strrchr(xml_attribute(names, values, "Type"), '/');
    g_hash_table_replace(book->targets, g_strdup(xml_attribute(names, values, "Id")),
                         g_strdup(path + 1));
    if (kind)
        g_hash_table_replace(book->targets, g_strdup(kind), g_strdup(path + 1));
}

static void add_tab(Workbook *book, const char **names, const char **values)
{
    const char *state = xml_attribute(names, values, "state");
    if (*state && strcmp(state, "visible") != 0)
        return;
    g_ptr_array_add(book->tabs, g_strdup(xml_attribute(names, values, "id")));
    g_ptr_array_add(book->tabs, g_strdup(xml_attribute(names, values, "name")));
}

/* A row or a cell that does not give its place follows the one before. */
static void begin_row(Workbook *book, const char *place)
{
    book->row = xml_number(place, book->row + 1);
    book->column = 0;
}

/* From 1, or 0 if there are no letters. Moves `*place` past them. */
static uint32_t read_column(const char **place)
{
    uint32_t column = 0;
    for (size_t i = 0; i < strlen("XFD") && g_ascii_isupper(**place); i++)
        column = column * 26 + (*(*place)++ - 'A' + 1);
    return column;
}

static const char *format_of(const Workbook *book, const char *style)
{
    const uint32_t index = xml_number(style, 0);
    if (index >= book->styles->len)
        return "";
    const char *id = book->styles->pdata[index];
    const char *code = g_hash_table_lookup(book->formats, id);
    return code ? code : number_format_builtin(xml_number(id, 0));
}

static void begin_cell(Workbook *book, const char **names, const char **values)
{
    const char *place = xml_attribute(names, values, "r"),
               *type = xml_attribute(names, values, "t");
    const uint32_t column = read_column(&place);
    book->column = column ? column : book->column + 1;
    g_strlcpy(book->format, format_of(book, xml_attribute(names, values, "s")),
              sizeof book->format);
    book->type = strcmp(type, "s") == 0             ? CELL_SHARED
                 : strcmp(type, "b") == 0           ? CELL_TRUTH
                 : !*type || strcmp(type, "n") == 0 ? CELL_NUMBER
                                                    : CELL_TEXT;
}

/* From a range such as "A2:B5". */
static void add_merge(Workbook *book, const char *range)
{
    const char *end = strchr(range, ':');
    if (!end)
        return;
    end++;
    Merge merge = {.first_column = read_column(&range) - 1, .last_column = read_column(&end) - 1};
    merge.first_line = g_ascii_strtoull(range, NULL, 10);
    merge.last_line = g_ascii_strtoull(end, NULL, 10);
    g_array_append_val(book->merges, merge);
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

static void add_number(Workbook *book)
{
    char *end;
    const double number = g_ascii_strtod(book->text->str, &end);
    if (end == book->text->str || *end) {
        spreadsheet_add(book->sheet, book->row, book->column - 1, keep_text(book));
        return;
    }
    g_autofree char *shown = number_show(number, book->format, book->from_1904);
    g_autofree char *plain = number_show(number, "", false);
    Entry entry = {.column = book->column - 1, .is_date = number_format_is_date(book->format)};
    entry.text = spreadsheet_keep(book->sheet, *shown ? shown : plain);
    entry.value = entry.is_date ? entry.text : spreadsheet_keep(book->sheet, plain);
    spreadsheet_add_entry(book->sheet, book->row, entry);
}

static void end_cell(Workbook *book, GError **failure)
{
    const char *text = "";
    guint64 index;
    if (book->type == CELL_TRUTH && *book->text->str)
        text = *book->text->str == '0' ? "FALSE" : "TRUE";
    else if (book->type != CELL_SHARED)
        text = keep_text(book);
    else if (g_ascii_string_to_unsigned(g_strstrip(book->text->str), 10, 0, UINT32_MAX, &index,
                                        NULL) &&
             index < book->strings->len)
        text = book->strings->pdata[index];
    else if (*book->text->str)
        g_set_error_literal(failure, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "no string");
    spreadsheet_add(book->sheet, book->row, book->column - 1, text);
}

static void note_formats(Workbook *book, const char *name, const char **names, const char **values)
{
    const char *id = xml_attribute(names, values, "numFmtId");
    if (xml_is(name, "cellXfs"))
        book->in_styles = true;
    else if (xml_is(name, "xf") && book->in_styles)
        g_ptr_array_add(book->styles, g_strdup(id));
    else if (xml_is(name, "numFmt") && book->styles->len == 0) /* later ones are conditional */
        g_hash_table_replace(book->formats, g_strdup(id),
                             g_strdup(xml_attribute(names, values, "formatCode")));
    else if (xml_is(name, "workbookPr"))
        book->from_1904 = strpbrk(xml_attribute(names, values, "date1904"), "1t") != NULL;
}

/* The kinds of part have no element of these names in common, so one parser serves for all. */
static void on_start(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                     const char **names, const char **values, void *data,
                     GError **failure G_GNUC_UNUSED)
{
    Workbook *book = data;
    if (xml_is(name, "c"))
        begin_cell(book, names, values);
    else if (xml_is(name, "v") || xml_is(name, "t"))
        book->in_text = true;
    else if (xml_is(name, "row"))
        begin_row(book, xml_attribute(names, values, "r"));
    else if (xml_is(name, "rPh"))
        book->in_sound = true;
    else if (xml_is(name, "sheet"))
        add_tab(book, names, values);
    else if (xml_is(name, "Relationship"))
        add_relationship(book, names, values);
    else if (xml_is(name, "mergeCell"))
        add_merge(book, xml_attribute(names, values, "ref"));
    else
        note_formats(book, name, names, values);
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *name, void *data,
                   GError **failure)
{
    Workbook *book = data;
    book->in_text = false;
    if (xml_is(name, "c")) {
        if (book->type == CELL_NUMBER)
            add_number(book);
        else
            end_cell(book, failure);
        g_string_truncate(book->text, 0);
    } else if (xml_is(name, "si")) {
        g_ptr_array_add(book->strings, (char *)keep_text(book));
        g_string_truncate(book->text, 0);
    } else if (xml_is(name, "rPh")) {
        book->in_sound = false;
    } else if (xml_is(name, "cellXfs")) {
        book->in_styles = false;
    }
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *text, gsize size,
                    void *data, GError **failure G_GNUC_UNUSED)
{
    Workbook *book = data;
    if (book->in_text && !book->in_sound)
        g_string_append_len(book->text, text, (gssize)size);
}

static bool read_part(Workbook *book, const char *path, Error *error)
{
    static const GMarkupParser parser = {on_start, on_end, on_text, NULL, NULL};
    book->row = book->column = 0;
    g_string_truncate(book->text, 0);
    g_array_set_size(book->merges, 0);
    return xml_read_part(book->parts, path, &parser, book, error);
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
    if (sheet->rows->len > 0) /* from a part that is no sheet */
        return error_request(error, "the workbook is damaged; save it again, as .xlsx or as CSV");
    size_t tab = 0;
    for (; tab < book->tabs->len && sheet->rows->len == 0; tab += 2)
        if (!read_target(book, book->tabs->pdata[tab], error))
            return false;
    spreadsheet_merge(sheet, book->merges);

    g_autoptr(Spreadsheet) other = spreadsheet_create("", NULL);
    book->sheet = other;
    Error ignored;
    for (size_t i = tab; i < book->tabs->len && other->rows->len == 0; i += 2)
        if (read_target(book, book->tabs->pdata[i], &ignored) && other->rows->len > 0)
            warn_of_unread_sheet(sheet, book->tabs->pdata[tab - 1], book->tabs->pdata[i + 1]);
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
        return error_request(
            error, "this is not an Excel workbook; save or export it as .xlsx, .ods or CSV");
    if (!read_relationships(book, path, error))
        return false;
    Error ignored; /* without its styles a workbook still has its values */
    read_target(book, "/styles", &ignored);
    return (!g_hash_table_contains(book->targets, "/sharedStrings") ||
            read_target(book, "/sharedStrings", error)) &&
           read_tabs(book, error);
}

bool spreadsheet_read_xlsx(Spreadsheet *sheet, GHashTable *parts, Error *error)
{
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) formats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) tabs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) styles = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(GArray) merges = g_array_new(false, false, sizeof(Merge));
    g_autoptr(GString) text = g_string_new(NULL);
    Workbook book = {sheet,
                     parts,
                     "/",
                     targets,
                     tabs,
                     strings,
                     .text = text,
                     .formats = formats,
                     .styles = styles,
                     .merges = merges};
    return read_workbook(&book, error);
}
