#include "job/job.h"

#include "base/plain_locale.h"
#include "base/stop.h"
#include "document/preflight.h"
#include "job/naming.h"
#include "job/plan.h"
#include "job/writer_pool.h"
#include "output/press.h"

/* A key is no part of the book, so the printer's rules pass it by. */
static bool preflight(const Document *document, const Target *targets, size_t count,
                      Outcome *outcome, Error *error)
{
    Span interior = {0};
    const Part *cover = NULL;
    for (const Target *target = targets; target < targets + count; target++) {
        if (target->format == &format_press && target->part->destination == OPTION_OUTPUT)
            interior.count += target->part->leaves.count;
        if (target->format == &format_press && target->part->destination == OPTION_COVER)
            cover = target->part;
    }
    if (interior.count == 0 && !cover)
        return true;
    WATCH_FOR_STOP(document->request->reporter);
    const locale_t locale = plain_locale_enter();
    outcome->report = preflight_run(document, interior, cover, error);
    plain_locale_leave(locale);
    return outcome->report != NULL;
}

static bool write_files(const Document *document, Outcome *outcome, Error *error)
{
    g_autoptr(MadeFolders) folders = g_ptr_array_new();
    g_autoptr(GArray) array = naming_list_targets(document, folders, error);
    if (!array)
        return false;
    Target *targets = &g_array_index(array, Target, 0);
    if (!preflight(document, targets, array->len, outcome, error) ||
        !writer_pool_run(document, targets, array->len, error))
        return false;

    outcome->path = g_strdup(targets[0].path);
    outcome->format = targets[0].format;
    outcome->file_count = array->len;
    outcome->maze_count = document->puzzles->len;
    for (size_t i = 0; i < array->len; i++)
        if (targets[i].part->destination == OPTION_OUTPUT)
            outcome->page_count += targets[i].leaves.count;
    return true;
}

static bool discard(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

/* Names every file and writes the start of the first to nowhere. */
static bool rehearse(const Document *document, Error *error)
{
    g_autoptr(MadeFolders) folders = g_ptr_array_new();
    g_autoptr(GArray) targets = naming_list_targets(document, folders, error);
    if (!targets)
        return false;
    const Target *first = &g_array_index(targets, Target, 0);
    Part part = *first->part;
    part.puzzles.count = MIN(part.puzzles.count, REHEARSED_MAZES);
    Target start = {.part = &part, .format = first->format, .leaves = {first->leaves.first, 1}};
    start.sink = sink_create_callback(discard, NULL, error);
    const bool written = start.sink && writer_pool_run(document, &start, 1, error);
    sink_destroy(start.sink);
    return written;
}

bool job_write_files(const Request *request, Outcome *outcome, Error *error)
{
    *outcome = (Outcome){0};
    Request own = *request;
    own.rehearse = rehearse;
    g_autoptr(Document) document =
        naming_check_folders(request->options, error) ? job_plan(&own, error) : NULL;
    return (document && write_files(document, outcome, error)) ||
           options_blame(request->options, error);
}

static const Part *find_part(const Document *document, OptionId destination, Error *error)
{
    for (size_t i = 0; i < document->parts->len; i++)
        if (document_part(document, i)->destination == destination)
            return document_part(document, i);
    error_request(error, "this run has no %s", option_name(destination));
    return NULL;
}

/* A cover is made for its pages, so they are checked with it, as when both are files. */
static bool preflight_sink(const Document *document, Target target, Outcome *outcome, Error *error)
{
    const Target targets[] = {target,
                              {.part = document_part(document, 0), .format = target.format}};
    return preflight(document, targets, target.part->destination == OPTION_COVER ? 2 : 1, outcome,
                     error);
}

static bool write_sink(const Document *document, OptionId destination, Sink *sink, Outcome *outcome,
                       Error *error)
{
    const Options *options = document->options;
    Target target = {.part = find_part(document, destination, error), .sink = sink};
    target.format = target.part ? target_format(options, destination, error) : NULL;
    if (!target.format)
        return false;

    outcome->format = target.format;
    outcome->file_count = 1;
    outcome->page_count = target.part->leaves.count;
    outcome->maze_count = target.part->puzzles.count;
    return target_select_leaves(options, target.part, &target.leaves, error) &&
           target_check_single(&target, error) &&
           preflight_sink(document, target, outcome, error) &&
           writer_pool_run(document, &target, 1, error);
}

bool job_write_sink(const Request *request, OptionId destination, Sink *sink, Outcome *outcome,
                    Error *error)
{
    *outcome = (Outcome){0};
    Request own = *request;
    g_autoptr(Document) document = job_plan(&own, error);
    return (document && write_sink(document, destination, sink, outcome, error)) ||
           options_blame(request->options, error);
}

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->path);
    g_free(outcome->report);
    *outcome = (Outcome){0};
}
