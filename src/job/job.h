/* Runs a printing command from its options to its files. Every front end comes through here. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "base/sink.h"
#include "document/document.h"
#include "output/format.h"
#include "settings/files.h"
#include "settings/request.h"

typedef struct {
    char *path; /* of the first file, or NULL */
    const Format *format;
    size_t file_count, page_count, maze_count;
    char *report;       /* the preflight report, or NULL */
    char *seed;         /* or NULL, for a command that takes none */
    const char *advice; /* on how to print it, or NULL */
    bool open, quiet;   /* as the options or a file of them said */
} Outcome;

/* Writes the files that the options name. The caller keeps a record of inputs (base/inputs.h) from
 * before it sets the options, and none of them is written over. */
bool job_write_files(const Request *request, Outcome *outcome, Error *error);

/* Writes to `sink` only what `destination` would get, in --format; that
 * must be one file. The outcome counts that part's pages whatever --pages says. Any other
 * destination has to be set, to "-". The sink is flushed but not committed. */
bool job_write_sink(const Request *request, Destination destination, Sink *sink, Outcome *outcome,
                    Error *error);

/* The same in two steps, so that one plan can give many pages, on any threads at once. Of the
 * first request, only the options must outlive the plan. Of the second, only the reporter and the
 * caps count, and `pages` stands for --pages. */
Document *job_plan(const Request *request, Error *error);
bool job_write_plan(const Document *plan, const Request *request, Range pages,
                    Destination destination, Sink *sink, Outcome *outcome, Error *error);

void outcome_clear(Outcome *outcome);

#endif
