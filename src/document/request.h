/* One run of a command that prints, from any front end. */
#ifndef DOCUMENT_REQUEST_H
#define DOCUMENT_REQUEST_H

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

enum { REHEARSED_MAZES = 10 };

struct Document;

typedef struct {
    Options *options;             /* planning adds the book file, the template and a seed */
    const char *const *arguments; /* codes, or the name of a book file or a roster */
    size_t argument_count;
    GBytes *input; /* the book file or the roster itself, in place of its name; or NULL */
    const Reporter *reporter;
    Caps caps;
    bool pageless; /* set by the job: only mazes are written, so none can be too fine to print */

    /* Set by the job, or NULL: tries writing a document of which only so many mazes are real. */
    bool (*rehearse)(const struct Document *document, Error *error);
} Request;

#endif
