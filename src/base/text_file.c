#include "base/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/limits.h"

static GBytes *read_stream(FILE *stream, const char *path, size_t limit, Error *error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    guint8 block[16384];
    size_t size;
    while (bytes->len <= limit && (size = fread(block, 1, sizeof block, stream)) > 0)
        g_byte_array_append(bytes, block, size);

    if (ferror(stream))
        error_set(error, errno == EISDIR ? ERROR_REQUEST : ERROR_SYSTEM, NULL,
                  "cannot read \"%s\": %s", path, g_strerror(errno));
    else if (bytes->len > limit)
        error_request(error, "\"%s\" is over the limit of %zu MiB", path, limit >> 20);
    else
        return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
    return NULL;
}

GBytes *file_read(const char *path, size_t limit, Error *error)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, "standard input", limit, error);

    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        error_request(error, "cannot read \"%s\": %s", path, g_strerror(errno));
        return NULL;
    }
    GBytes *bytes = read_stream(stream, path, limit, error);
    fclose(stream);
    return bytes;
}

/* Without a byte order mark, UTF-16 shows in the zero halves of its spaces and line ends. */
static const char *guess_encoding(const guchar *bytes, size_t size)
{
    if (size >= 4 && (!memcmp(bytes, "\xff\xfe\0\0", 4) || !memcmp(bytes, "\0\0\xfe\xff", 4)))
        return "UTF-32";
    if (size >= 2 && (!memcmp(bytes, "\xff\xfe", 2) || !memcmp(bytes, "\xfe\xff", 2)))
        return "UTF-16";

    size_t zeros[2] = {0, 0}, gaps = 0;
    for (size_t i = 0; i < size; i++) {
        zeros[i % 2] += bytes[i] == 0;
        gaps += bytes[i] == ' ' || bytes[i] == '\n';
    }
    if (2 * (zeros[0] + zeros[1]) > gaps) /* a stray zero among many lines is only damage */
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    return g_utf8_validate_len((const char *)bytes, size, NULL) ? "UTF-8" : "WINDOWS-1252";
}

static bool is_binary(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if ((guchar)text[i] < ' ' && (text[i] == 0 || !strchr("\t\n\v\f\r\x1a", text[i])))
            return true;
    return false;
}

/* Joined files have byte order marks in the middle, and DOS ends a file with Ctrl-Z. */
static void tidy_in_place(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (strncmp(in, "\xef\xbb\xbf", 3) == 0)
            in += 2;
        else if (*in == '\r' && in[1] != '\n')
            *out++ = '\n';
        else if (*in != '\r' && *in != '\x1a')
            *out++ = *in;
    }
    *out = '\0';
}

char *text_decode(const void *bytes, size_t size, Error *error)
{
    if (size == 0)
        return g_strdup("");

    gsize length = 0;
    char *text =
        g_convert(bytes, (gssize)size, "UTF-8", guess_encoding(bytes, size), NULL, &length, NULL);
    if (!text || is_binary(text, length) || !g_utf8_validate(text, -1, NULL)) {
        g_free(text);
        error_request(error, "this is not a text file; save it as plain text in UTF-8");
        return NULL;
    }
    tidy_in_place(text);
    return text;
}

bool file_has_signature(const void *bytes, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

char *text_file_read(const char *path, Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes)
        return NULL;

    char *text = text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (!text)
        error_add_prefix(error, "%s: ", path);
    return text;
}
