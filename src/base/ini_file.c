#include "base/ini_file.h"

#include <glib.h>
#include <ini.h>
#include <pthread.h>
#include <string.h>

enum { LONGEST_LINE = 1 << 16 };

typedef struct {
    const char *rest; /* of the text */
    IniEntry entry;
    char *section;
    GHashTable *key_lines; /* of this section */
    IniVisitor visitor;
    void *context;
    Error *error;
    bool failed;
} Reading;

/* By default inih cuts long lines, takes " ;" as a comment and joins indented lines. */
static void configure_inih(void)
{
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_stop_on_first_error = true;
    ini_use_stack = false;
    ini_initial_alloc = LONGEST_LINE;
    ini_max_line = LONGEST_LINE;
}

/* inih would cut a long name short, and say nothing of a section that has no keys. */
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

static char *read_line(char *line, int capacity, void *context)
{
    Reading *reading = context;
    if (!*reading->rest || reading->failed)
        return NULL;

    const size_t length = strcspn(reading->rest, "\n");
    reading->entry.line++;
    if (length + 1 >= (size_t)capacity) {
        reading->failed = !error_request(reading->error, "the line is too long");
        return NULL;
    }
    memcpy(line, reading->rest, length);
    line[length] = '\0';
    reading->rest += length + (reading->rest[length] == '\n');
    plain_spaces(line);
    if (g_strstrip(line)[0] == '[') {
        reading->failed = !visit_section(reading, line);
        line[0] = '\0';
    }
    return line;
}

static char *unquote(const char *value)
{
    const size_t length = strlen(value);
    const bool quoted = value[0] == '"' && strchr(value + 1, '"') == value + length - 1;
    return quoted ? g_strndup(value + 1, length - 2) : g_strdup(value);
}

static int visit_key(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    Reading *reading = context;
    char *key = g_strdelimit(g_ascii_strdown(name, -1), " _", '-');
    const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reading->key_lines, key));
    g_hash_table_replace(reading->key_lines, key, GINT_TO_POINTER(reading->entry.line));

    g_autofree char *bare = unquote(value);
    reading->entry.key = key;
    reading->entry.value = bare;
    if (earlier)
        error_request(reading->error, "\"%s\" is repeated from line %d; keep one", key, earlier);
    reading->failed =
        earlier || !reading->visitor(reading->context, &reading->entry, reading->error);
    return !reading->failed;
}

bool ini_visit(const char *text, const char *file, IniVisitor visitor, void *context, Error *error)
{
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure_inih);

    Reading reading = {
        .rest = text,
        .entry = {.file = file, .section = ""},
        .key_lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .visitor = visitor,
        .context = context,
        .error = error,
    };
    const int status = ini_parse_stream(read_line, &reading, visit_key, &reading);
    g_hash_table_destroy(reading.key_lines);
    g_free(reading.section);

    if (status == 0 && !reading.failed)
        return true;
    if (status < 0)
        return error_no_memory(error);
    if (!reading.failed)
        error_request(error, "expected \"key = value\", a [section] or a ; comment");
    return error_prefix(error, "%s, line %d: ", file, reading.entry.line);
}
