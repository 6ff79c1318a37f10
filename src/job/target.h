/* One file of a run. */
#ifndef JOB_TARGET_H
#define JOB_TARGET_H

#include "document/document.h"
#include "output/format.h"

typedef struct {
    const Part *part;
    const Format *format;
    Span leaves;
    char *path;
    bool is_new;     /* its name was chosen for being free, so it must replace nothing */
    int reservation; /* of that name against other runs, or -1 */
    Sink *sink;      /* while it is open */
} Target;

/* The leaves of a part that --pages leaves in. */
bool target_select_leaves(const FileSettings *files, const Part *part, Span *leaves, Error *error);

/* Refuses several pages for a stream in a format that holds one. */
bool target_check_single(const Target *target, Error *error);

#endif
