/* What the libFuzzer targets share. Each aborts on a broken promise, as on a memory fault. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <glib.h>
#include <stdint.h>

#include "base/error.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* As a command line would pass it: up to the first zero byte, and not always valid UTF-8. */
static inline char *fuzz_argument(const uint8_t *data, size_t size)
{
    return g_strndup(size ? (const char *)data : "", size);
}

/* Whatever the input, a refusal blames the request, in words that can be shown. */
static inline int fuzz_refused(const Error *error)
{
    g_assert_cmpint(error->kind, ==, ERROR_REQUEST);
    g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
    return 0;
}

#endif
