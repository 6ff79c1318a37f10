#include "base/reporter.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/plain_locale.h"
#include "base/stop.h"

static void __attribute__((format(printf, 3, 0)))
tell(void (*hear)(void *, const char *), void *context, const char *format, va_list arguments)
{
    Error clean; /* for its cleaning of users' text */
    char text[sizeof clean.message];
    const locale_t locale = plain_locale_enter();
    vsnprintf(text, sizeof text, format, arguments);
    plain_locale_leave(locale);
    error_set(&clean, ERROR_NONE, NULL, "%s", text);
    hear(context, clean.message);
}

void report_warning(const Reporter *reporter, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (reporter && reporter->warn)
        tell(reporter->warn, reporter->context, format, arguments);
    va_end(arguments);
}

void report_note(const Reporter *reporter, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (reporter && reporter->note)
        tell(reporter->note, reporter->context, format, arguments);
    va_end(arguments);
}

bool report_progress(const Reporter *reporter, const char *stage, size_t done, size_t total,
                     Error *error)
{
    watch_note_progress(stage, done, total);
    if (!reporter || !reporter->progress)
        return true;
    return reporter->progress(reporter->context, stage, done, total) || error_cancelled(error);
}
