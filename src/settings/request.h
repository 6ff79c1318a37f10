/* One run of a command, from any front end. */
#ifndef SETTINGS_REQUEST_H
#define SETTINGS_REQUEST_H

#include "base/reporter.h"
#include "options/options.h"

/* Tighter limits than the usual ones, as a server needs. Zero sets none. */
typedef struct {
    uint32_t mazes;
    uint64_t cells;  /* in all mazes together */
    uint64_t pixels; /* on a page */
    /* With a cap on cells, hears of each maze before it is built. It may wait; false cancels. */
    bool (*admit)(void *context, uint64_t cells);
    void *context;
} Caps;

typedef struct {
    const Options *options;
    const char *const *arguments; /* codes, or the name of a book file or a roster */
    size_t argument_count;
    GBytes *input; /* the book file or the roster itself, in place of its name; or NULL */
    const Reporter *reporter;
    Caps caps;
    bool only_mazes; /* are wanted, so the files that the options name are not looked at */
} Request;

#endif
