#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/plain_locale.h"

/* Of the UTF-8 character that begins here, or 0 if it is not one. The engine's errors come through
 * this file, so it cannot ask GLib. */
static size_t character_length(const unsigned char *text)
{
    static const unsigned long least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*text < 0x80)
        return 1;
    if (*text < 0xc0 || *text > 0xf4)
        return 0;
    const size_t length = *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    unsigned long code = *text & (0x7f >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3f);
    }
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

/* Messages quote users' text, which may be cut short, mis-encoded or hold terminal escapes. */
static void make_printable(char *message)
{
    for (unsigned char *c = (unsigned char *)message; *c; c += character_length(c))
        if (character_length(c) == 0 || (*c < ' ' && *c != '\n') || *c == 0x7f)
            *c = '?';
}

void error_set(Error *error, ErrorKind kind, const char *option, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const locale_t locale = plain_locale_enter();
    vsnprintf(error->message, sizeof error->message, format, arguments);
    plain_locale_leave(locale);
    va_end(arguments);
    make_printable(error->message);
    error->kind = kind;
    error->option = option;
}

void error_add_prefix(Error *error, const char *format, ...)
{
    char prefix[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);

    const Error cause = *error;
    error_set(error, cause.kind, cause.option, "%s%s", prefix, cause.message);
}
