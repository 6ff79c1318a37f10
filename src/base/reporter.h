/* How long work tells its caller about warnings and progress, and learns that it should stop. */
#ifndef BASE_REPORTER_H
#define BASE_REPORTER_H

#include <stddef.h>

#include "base/error.h"

/* A reporter, and each of its functions, may be NULL. */
typedef struct {
    void (*warn)(void *context, const char *message);
    /* Returns false to cancel. `stage` is a word such as "grading" or "drawing". */
    bool (*progress)(void *context, const char *stage, size_t done, size_t total);
    void *context;
    /* Hears what was made of an input, which is no warning. */
    void (*note)(void *context, const char *message);
} Reporter;

void report_warning(const Reporter *reporter, const char *format, ...) PRINTF_LIKE(2);
void report_note(const Reporter *reporter, const char *format, ...) PRINTF_LIKE(2);

/* False, with ERROR_CANCELLED, when the caller wants the work to stop. */
bool report_progress(const Reporter *reporter, const char *stage, size_t done, size_t total,
                     Error *error);

#endif
