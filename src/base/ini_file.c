/* No library reads what users have written. inih cuts a line at 200 bytes and a value at " ;",
 * unless it is compiled not to; GKeyFile takes no ";" comment and no key before a section. */
#include "base/ini_file.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_LINE = (1 << 16) - 2 };

typedef struct {
    IniEntry entry;
    char *section;
    GHashTable *key_lines; /* of this section */
    IniVisitor visitor;
    void *context;
    Error *error;
} Reading;

/* In place. g_strstrip() would leave a vertical tab, which is a word processor's line break. */
static char *trim(char *text)
{
    static const char spaces[] = " \t\v\f\r";
    const char *start = text + strspn(text, spaces);
    size_t length = strlen(start);
    while (length > 0 && strchr(spaces, start[length - 1]))
        length--;
    memmove(text, start, length);
    text[length] = '\0';
    return text;
}

static bool visit_section(Reading *reading, const char *line)
{
    const char *end = strrchr(line, ']');
    const char *after = end ? end + 1 + strspn(end + 1, " \t") : NULL;
    if (!after || !strchr(";#", *after))
        return error_request(reading->error, "a section is a name in brackets, like [Easy]");

    g_free(reading->section);
    reading->section = g_strstrip(g_strndup(line + 1, end - line - 1));
    g_hash_table_remove_all(reading->key_lines);
    reading->entry.section = reading->section;
    reading->entry.key = NULL;
    reading->entry.value = "";
    return reading->visitor(reading->context, &reading->entry, reading->error);
}

/* Text pasted from a web page has no-break spaces. Only those within a value are meant. */
static void plain_spaces(char *line)
{
    static const char no_break[] = "\u00a0";
    const size_t width = sizeof no_break - 1, key_length = strcspn(line, "=:");
    for (char *space = line; (space = strstr(space, no_break)); space += width) {
        const size_t at = space - line;
        if (at <= key_length + 1 || strspn(line + key_length + 1, " \t") >= at - key_length - 1)
            memset(space, ' ', width);
    }
    for (size_t end; (end = strlen(g_strchomp(line))) && g_str_has_suffix(line, no_break);)
        line[end - width] = '\0';
}

static char *unquote(const char *value)
{
    const size_t length = strlen(value);
    const bool quoted = value[0] == '"' && strchr(value + 1, '"') == value + length - 1;
    return quoted ? g_strndup(value + 1, length - 2) : g_strdup(value);
}

static bool visit_key(Reading *reading, char *line)
{
    char *separator = strpbrk(line, "=:");
    if (!separator)
        return error_request(reading->error,
                             "expected \"key = value\", a [section] or a ; comment");
    *separator = '\0';

    char *key = g_strdelimit(g_ascii_strdown(trim(line), -1), " _", '-');
    const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reading->key_lines, key));
    g_hash_table_replace(reading->key_lines, key, GINT_TO_POINTER(reading->entry.line));
    if (earlier)
        return error_request(reading->error, "\"%s\" is repeated from line %d; keep one", key,
                             earlier);

    g_autofree char *value = unquote(trim(separator + 1));
    reading->entry.key = key;
    reading->entry.value = value;
    return reading->visitor(reading->context, &reading->entry, reading->error);
}

static bool visit_line(Reading *reading, const char *text, size_t length)
{
    if (length > LONGEST_LINE)
        return error_request(reading->error, "the line is too long");
    g_autofree char *line = g_strndup(text, length);
    plain_spaces(line);
    trim(line);
    if (*line == '[')
        return visit_section(reading, line);
    return !*line || strchr(";#", *line) || visit_key(reading, line);
}

bool ini_visit(const char *text, const char *file, IniVisitor visitor, void *context, Error *error)
{
    Reading reading = {
        .entry = {.file = file, .section = ""},
        .key_lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .visitor = visitor,
        .context = context,
        .error = error,
    };
    bool sound = true;
    while (sound && *text) {
        const size_t length = strcspn(text, "\n");
        reading.entry.line++;
        sound = visit_line(&reading, text, length);
        text += length + (text[length] == '\n');
    }
    g_hash_table_destroy(reading.key_lines);
    g_free(reading.section);
    return sound || error_prefix(error, "%s, line %d: ", file, reading.entry.line);
}

bool ini_check_version(const char *value, int newest, Error *error)
{
    g_autofree char *number = trim(g_strndup(value, strcspn(value, ";#"))); /* less a comment */
    guint64 version;
    if (!g_ascii_string_to_unsigned(number, 10, 1, G_MAXINT, &version, NULL))
        return error_request(error, "the version is a number such as 1, not \"%s\"", value);
    return (int)version <= newest ||
           error_request(error, "this file is of version %s, and needs a newer mazepress", number);
}
