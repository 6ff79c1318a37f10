/* Failures travel up as values; only a front end prints them. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef enum {
    ERROR_NONE,
    ERROR_SYSTEM,  /* the machine failed, as with a full disk */
    ERROR_REQUEST, /* the request or an input file is wrong */
    ERROR_CANCELLED,
} ErrorKind;

typedef struct {
    ErrorKind kind;
    const char *option; /* the option at fault, if one is; a string that lives for ever */
    char message[1024]; /* valid UTF-8, lower case, no full stop: the cause, then the mend */
} Error;

void error_set(Error *error, ErrorKind kind, const char *option, const char *format, ...)
    PRINTF_LIKE(4);

/* Puts where it happened, such as "book.ini, line 3: ", before the message. */
void error_add_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_failure(void)
{
    return false;
}

/* Each is false, so that a failing function can `return error_request(...)`. They are macros so
 * that the static analyser sees that too. */
#define error_request(error, ...) error_option(error, (const char *)0, __VA_ARGS__)
#define error_option(error, option, ...)                                                           \
    (error_set(error, ERROR_REQUEST, option, __VA_ARGS__), error_failure())
#define error_system(error, ...) (error_set(error, ERROR_SYSTEM, 0, __VA_ARGS__), error_failure())
#define error_no_memory(error) error_system(error, "out of memory; try a smaller maze or run")
#define error_cancelled(error) (error_set(error, ERROR_CANCELLED, 0, "cancelled"), error_failure())
#define error_prefix(error, ...) (error_add_prefix(error, __VA_ARGS__), error_failure())

#endif
