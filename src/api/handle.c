#include "api/handle.h"

static void pass_warning(void *context, const char *message)
{
    const Caller *caller = context;
    if (caller->warn)
        caller->warn(caller->warn_context, message);
}

static void pass_note(void *context, const char *message)
{
    const Caller *caller = context;
    if (caller->note)
        caller->note(caller->note_context, message);
}

/* The caller's thread does a share of the work, so it hears often enough without the others. */
static bool pass_progress(void *context, const char *stage, size_t done, size_t total)
{
    const Caller *caller = context;
    return !caller->progress || !pthread_equal(pthread_self(), caller->thread) ||
           caller->progress(caller->progress_context, stage, done, total);
}

const Reporter *handle_reporter(mzp_job *job)
{
    job->caller.thread = pthread_self();
    job->reporter = (Reporter){pass_warning, pass_progress, &job->caller, pass_note};
    return &job->reporter;
}

Request handle_request(mzp_job *job)
{
    return (Request){
        .options = job->options,
        .arguments = (const char *const *)job->arguments->pdata,
        .argument_count = job->arguments->len,
        .input = job->input,
        .reporter = handle_reporter(job),
    };
}

const Document *handle_plan(mzp_job *job, Error *error)
{
    Request request = handle_request(job);
    request.only_mazes = true;
    if (!job->plan)
        job->plan = plan_document(&request, typesetter_measurer(job->typesetter), error);
    return job->plan;
}

mzp_status handle_conclude(mzp_job *job, bool done, const Error *error)
{
    outcome_clear(&job->outcome);
    job->error = done ? (Error){0} : *error;
    if (done)
        return MZP_OK;
    if (error->kind == ERROR_CANCELLED)
        return MZP_CANCELLED;
    return error->kind == ERROR_REQUEST ? MZP_BAD_REQUEST : MZP_SYSTEM_FAILED;
}
