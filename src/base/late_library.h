/* A library that is loaded on first use. libarchive and libmicrohttpd bring in twenty others, which
 * would add a third to the time of printing one sheet.
 *
 *     #define FUNCTIONS(NEED) NEED(thing_open) NEED(thing_close)
 *     LATE_LIBRARY(libthing, "libthing.so.1", FUNCTIONS)
 *
 * After libthing_load(error), call libthing.thing_open(...), which has its header's type.
 */
#ifndef BASE_LATE_LIBRARY_H
#define BASE_LATE_LIBRARY_H

#include "base/error.h"

typedef struct {
    const char *soname;
    const char *const *names; /* ended by NULL */
    void *pointers;           /* a struct with a function pointer for each name */
    bool loaded;
} LateLibrary;

/* Safe on any thread. */
bool late_library_load(LateLibrary *library, Error *error);

#define LATE_POINTER(function) __typeof__(function) *(function);
#define LATE_NAME(function) #function,

#define LATE_LIBRARY(name, soname, FUNCTIONS)                                                      \
    static struct {                                                                                \
        FUNCTIONS(LATE_POINTER)                                                                    \
    }(name);                                                                                       \
    static bool name##_load(Error *error)                                                          \
    {                                                                                              \
        static const char *const names[] = {FUNCTIONS(LATE_NAME) 0};                               \
        static LateLibrary library = {soname, names, &(name), false};                              \
        return late_library_load(&library, error);                                                 \
    }

#endif
