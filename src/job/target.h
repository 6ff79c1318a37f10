/* One file of a run. */
#ifndef JOB_TARGET_H
#define JOB_TARGET_H

#include "document/document.h"
#include "output/format.h"

typedef struct {
    const Part *part;
    const Format *format;
    Span sides; /* among its part's */
    char *path;
    bool is_new;     /* its name was chosen for being free, so it must replace nothing */
    int reservation; /* of that name against other runs, or -1 */
    Sink *sink;      /* while it is open */
} Target;

/* Narrows all the sides of a part to those that --pages asks for. */
bool target_select_sides(const FileSettings *files, Span *sides, Error *error);

/* Refuses several pages for a stream in a format that holds one. */
bool target_check_single(const Target *target, Error *error);

#endif
