/* What lies behind a mzp_job, for the files of the public interface. */
#ifndef API_HANDLE_H
#define API_HANDLE_H

#include <pthread.h>

#include "job/job.h"
#include "job/plan.h"
#include "mazepress.h"

typedef struct {
    mzp_warning_function warn;
    mzp_note_function note;
    mzp_progress_function progress;
    void *warn_context, *note_context, *progress_context;
    pthread_t thread; /* of the call in hand */
} Caller;

struct mzp_job {
    Options *options;                     /* only what the caller set */
    GHashTable *files_read[OPTION_TOTAL]; /* in setting each option: Inputs.paths */
    GPtrArray *arguments;
    GBytes *input;
    Caller caller;
    Reporter reporter;

    /* Kept from one maze to the next, until the job changes. */
    Document *plan;
    Typesetter *typesetter;

    /* Of the last call. */
    Error error;
    Outcome outcome;
};

/* For one run on this thread. */
Request handle_request(mzp_job *job);

/* Passes reports to the caller's functions, on this thread. */
const Reporter *handle_reporter(mzp_job *job);

/* The job's document, whatever files it would go to. */
const Document *handle_plan(mzp_job *job, Error *error);

/* Ends a public call: keeps the error if it is not `done`, and forgets the last outcome. */
mzp_status handle_conclude(mzp_job *job, bool done, const Error *error);

#endif
