#include "input/spreadsheet_xml.h"

#include <string.h>

#include "base/text_file.h"

bool xml_is(const char *name, const char *local)
{
    const char *colon = strchr(name, ':');
    return strcmp(colon ? colon + 1 : name, local) == 0;
}

const char *xml_attribute(const char **names, const char **values, const char *local)
{
    for (size_t i = 0; names[i]; i++)
        if (xml_is(names[i], local))
            return values[i];
    return "";
}

uint32_t xml_number(const char *text, uint32_t otherwise)
{
    guint64 number;
    return *text && g_ascii_string_to_unsigned(text, 10, 1, INT32_MAX, &number, NULL) ? number
                                                                                      : otherwise;
}

bool xml_read_part(GHashTable *parts, const char *path, const GMarkupParser *parser, void *context,
                   Error *error)
{
    GBytes *bytes = path ? g_hash_table_lookup(parts, path) : NULL;
    g_autofree char *xml =
        bytes ? text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) : NULL;
    g_autoptr(GMarkupParseContext) parse =
        g_markup_parse_context_new(parser, G_MARKUP_TREAT_CDATA_AS_TEXT, context, NULL);
    if (bytes)
        g_hash_table_remove(parts, path);
    if (xml && g_markup_parse_context_parse(parse, xml, -1, NULL) &&
        g_markup_parse_context_end_parse(parse, NULL))
        return true;
    return error_request(error, "the workbook is damaged; save it again, as .xlsx or as CSV");
}

void warn_of_unread_sheet(const Spreadsheet *sheet, const char *read, const char *unread)
{
    spreadsheet_warn(sheet, 0,
                     "only the sheet \"%s\" is read; for \"%s\", move it to the front or save it "
                     "as CSV",
                     read, unread);
}
