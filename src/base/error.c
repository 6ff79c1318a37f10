#include "base/error.h"

#include <glib.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/plain_locale.h"

/* Messages quote users' text, which may be cut short, mis-encoded or hold terminal escapes. */
static void make_printable(char *message)
{
    const char *invalid;
    while (!g_utf8_validate(message, -1, &invalid))
        message[invalid - message] = '?';
    for (char *c = message; *c; c++)
        if (g_ascii_iscntrl(*c) && *c != '\n')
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
