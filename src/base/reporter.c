#include "base/reporter.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/plain_locale.h"
#include "base/stop.h"

void report_warning(const Reporter *reporter, const char *format, ...)
{
    if (!reporter || !reporter->warn)
        return;

    Error warning; /* for its cleaning of users' text */
    char text[sizeof warning.message];
    va_list arguments;
    va_start(arguments, format);
    const locale_t locale = plain_locale_enter();
    vsnprintf(text, sizeof text, format, arguments);
    plain_locale_leave(locale);
    va_end(arguments);
    error_set(&warning, ERROR_NONE, NULL, "%s", text);
    reporter->warn(reporter->context, warning.message);
}

bool report_progress(const Reporter *reporter, const char *stage, size_t done, size_t total,
                     Error *error)
{
    watch_note_progress(stage, done, total);
    if (!reporter || !reporter->progress)
        return true;
    return reporter->progress(reporter->context, stage, done, total) || error_cancelled(error);
}
