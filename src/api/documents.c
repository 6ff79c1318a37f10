/* The public interface: writing a job's document. */
#include "api/handle.h"
#include "paper/sides.h"

#include "base/inputs.h"

/* Takes the outcome over. */
static mzp_status conclude_writing(mzp_job *job, bool done, Outcome *outcome, const Error *error)
{
    const mzp_status status = handle_conclude(job, done, error);
    if (done && outcome->advice)
        report_note(handle_reporter(job), "%s", outcome->advice);
    if (done)
        job->outcome = *outcome;
    else
        outcome_clear(outcome);
    return status;
}

mzp_status mzp_job_write_files(mzp_job *job)
{
    Error error;
    Outcome outcome;
    RECORD_INPUTS(inputs);
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        inputs_note_all(job->files_read[id]);
    const Request request = handle_request(job);
    return conclude_writing(job, job_write_files(&request, &outcome, &error), &outcome, &error);
}

static bool write_part(Request request, mzp_part part, Sink *sink, Outcome *outcome, Error *error)
{
    static const Destination destinations[] = {
        [MZP_PART_OUTPUT] = DESTINATION_OUTPUT,
        [MZP_PART_KEY] = DESTINATION_KEY,
        [MZP_PART_COVER] = DESTINATION_COVER,
    };
    if ((size_t)part >= G_N_ELEMENTS(destinations))
        return error_request(error, "this version knows no part %d", (int)part);
    const char *option = option_name(destination_option(destinations[part]));
    g_autoptr(Options) options = options_derive(request.options);
    request.options = options;
    return options_set(options, option, "-", ORIGIN_USER, error) &&
           job_write_sink(&request, destinations[part], sink, outcome, error);
}

mzp_status mzp_job_write_stream(mzp_job *job, mzp_part part, mzp_write_function function,
                                void *context)
{
    Error error;
    Outcome outcome = {0};
    const Request request = handle_request(job);
    Sink *sink = sink_create_callback(function, context, &error);
    const bool done = sink && write_part(request, part, sink, &outcome, &error);
    sink_destroy(sink);
    return conclude_writing(job, done, &outcome, &error);
}

const char *mzp_job_path(const mzp_job *job)
{
    return job->outcome.path;
}

const char *mzp_job_report(const mzp_job *job)
{
    return job->outcome.report;
}

static size_t count_pages(const Document *document)
{
    size_t count = 0;
    for (size_t i = 0; i < document->parts->len; i++)
        if (document_part(document, i)->destination == DESTINATION_OUTPUT)
            count += sides_count(document, document_part(document, i));
    return count;
}

mzp_status mzp_job_count(mzp_job *job, size_t *mazes, size_t *pages)
{
    Error error;
    const Document *document = handle_plan(job, &error);
    if (mazes)
        *mazes = document ? document->puzzles->len : 0;
    if (pages)
        *pages = document ? count_pages(document) : 0;
    return handle_conclude(job, document != NULL, &error);
}
