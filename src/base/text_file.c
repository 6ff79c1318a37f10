#include "base/text_file.h"

#include <string.h>

#include "base/encoding.h"
#include "base/limits.h"

/* The encoding that a file shows beyond doubt, or NULL. Without a byte order mark, UTF-16 shows in
 * the zero halves of its spaces and line ends. */
static const char *plain_encoding(const guchar *bytes, size_t size)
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
    if (memmem(bytes, size, "\x1b$B", 3))
        return "ISO-2022-JP";
    return g_utf8_validate_len((const char *)bytes, size, NULL) ? "UTF-8" : NULL;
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

/* With its line end, which is the same byte in every encoding that is read line by line. */
static size_t line_size(const char *line, const char *end)
{
    const char *at = line;
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at - line + (at < end);
}

static bool is_ascii(const char *bytes, size_t size)
{
    while (size > 0 && (guchar)bytes[size - 1] < 0x80)
        size--;
    return size == 0;
}

/* Gathers lines that are not UTF-8 to judge by. True if many others are, as in files that were
 * joined; a few may be so by chance. */
static bool sample_lines(const char *bytes, size_t size, GString *sample)
{
    enum { MOST_BYTES = 1 << 14 };
    size_t unicode = 0, others = 0;
    for (const char *line = bytes, *end = bytes + size; line < end; line += size) {
        size = line_size(line, end);
        if (g_utf8_validate_len(line, size, NULL)) {
            unicode += !is_ascii(line, size);
            continue;
        }
        others++;
        if (sample->len < MOST_BYTES)
            g_string_append_len(sample, line, (gssize)size);
    }
    return 2 * unicode >= others;
}

static char *convert(const char *bytes, size_t size, const char *encoding)
{
    gsize length = 0;
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
    if (!text || is_binary(text, length) || !g_utf8_validate(text, -1, NULL))
        return NULL;
    return g_steal_pointer(&text);
}

/* Leaves the lines that are UTF-8 already as they are. */
static char *convert_mixed(const char *bytes, size_t size, const char *encoding)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *line = bytes, *end = bytes + size; line < end; line += size) {
        size = line_size(line, end);
        if (g_utf8_validate_len(line, size, NULL)) {
            g_string_append_len(text, line, (gssize)size);
            continue;
        }
        g_autofree char *converted = convert(line, size, encoding);
        if (!converted)
            return NULL;
        g_string_append(text, converted);
    }
    return g_string_free(g_steal_pointer(&text), false);
}

static void warn_of_guess(const TextSource *source, const EncodingGuess *guess)
{
    report_warning(source->reporter,
                   "%s: the encoding is unclear, and was taken to be %s; if letters come out "
                   "wrong, give the right one, as in --encoding %s, or save the file as UTF-8",
                   source->name, guess->name, guess->rival ? guess->rival : guess->name);
}

static char *convert_legacy(const char *bytes, size_t size, const TextSource *source)
{
    const bool chosen = source->encoding && *source->encoding;
    if (is_binary(bytes, size))
        return chosen ? convert(bytes, size, source->encoding) : NULL;
    g_autoptr(GString) sample = g_string_new(NULL);
    const bool mixed = sample_lines(bytes, size, sample);
    const EncodingGuess guess =
        chosen ? (EncodingGuess){.sure = true} : encoding_guess(sample->str, sample->len);
    const char *encoding = chosen ? source->encoding : guess.name;
    char *text = mixed || strcmp(guess.name, ENCODING_WESTERN) == 0
                     ? convert_mixed(bytes, size, encoding)
                     : convert(bytes, size, encoding);
    if (text && !guess.sure)
        warn_of_guess(source, &guess);
    return text;
}

bool encoding_check(const char *encoding, Error *error)
{
    /* iconv takes "//IGNORE" as leave to drop letters. */
    g_autofree char *nothing =
        strchr(encoding, '/') ? NULL : g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL);
    return nothing || error_option(error, "encoding",
                                   "unknown encoding \"%.60s\"; give a name that `iconv -l` lists, "
                                   "such as windows-1250, shift_jis or gbk",
                                   encoding);
}

char *text_decode_as(const void *bytes, size_t size, const TextSource *source, Error *error)
{
    const bool chosen = source->encoding && *source->encoding;
    if (chosen && !encoding_check(source->encoding, error))
        return NULL;
    if (size == 0)
        return g_strdup("");

    const char *plain = plain_encoding(bytes, size);
    char *text = plain ? convert(bytes, size, plain) : NULL;
    if (!text)
        text = convert_legacy(bytes, size, source);
    if (text)
        tidy_in_place(text);
    else if (is_binary(bytes, size))
        error_request(error, "this is not a text file; save it as plain text in UTF-8");
    else
        error_option(error, "encoding",
                     "this is not a text file in %s; give its encoding with --encoding, or save "
                     "it as plain text in UTF-8",
                     chosen ? source->encoding : "any usual encoding");
    return text;
}

char *text_decode(const void *bytes, size_t size, Error *error)
{
    return text_decode_as(bytes, size, &(TextSource){.encoding = ENCODING_WESTERN}, error);
}

char *text_file_read_as(const char *path, const char *encoding, const Reporter *reporter,
                        Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes)
        return NULL;

    char *text = text_decode_as(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                &(TextSource){path, encoding, reporter}, error);
    if (!text)
        error_add_prefix(error, "%s: ", path);
    return text;
}

static void note_doubt(void *is_doubtful, const char *message G_GNUC_UNUSED)
{
    *(bool *)is_doubtful = true;
}

char *text_file_read(const char *path, Error *error)
{
    bool is_doubtful = false;
    const Reporter reporter = {.warn = note_doubt, .context = &is_doubtful};
    g_autofree char *text = text_file_read_as(path, NULL, &reporter, error);
    if (!is_doubtful)
        return g_steal_pointer(&text);
    error_request(error, "%s: the encoding is unclear; save the file as UTF-8", path);
    return NULL;
}
