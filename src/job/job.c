#include "job/job.h"

#include "base/plain_locale.h"
#include "base/stop.h"
#include "job/naming.h"
#include "job/plan.h"
#include "job/writer_pool.h"
#include "output/press.h"
#include "paper/sides.h"
#include "printer/preflight.h"

enum { REHEARSED_MAZES = 10 };

typedef struct {
    Document *document;
    Typesetter *typesetter; /* this thread's, from planning to writing */
    Outcome *outcome;
} Job;

/* A key is no part of the book, so the printer's rules pass it by. */
static bool preflight(const Job *job, const Target *targets, size_t count, Error *error)
{
    Interior interior = {.side_size = sides_size(&job->document->settings->paper)};
    const Part *cover = NULL;
    for (const Target *target = targets; target < targets + count; target++) {
        if (target->format == &format_press && target->part->destination == DESTINATION_OUTPUT) {
            interior.leaves.count += target->part->leaves.count;
            interior.sides += sides_count(job->document, target->part);
        }
        if (target->format == &format_press && target->part->destination == DESTINATION_COVER)
            cover = target->part;
    }
    if (interior.leaves.count == 0 && !cover)
        return true;
    WATCH_FOR_STOP(job->document->request.reporter);
    const locale_t locale = plain_locale_enter();
    job->outcome->report = preflight_run(job->document, interior, cover, job->typesetter, error);
    plain_locale_leave(locale);
    return job->outcome->report != NULL;
}

static void begin_outcome(const Job *job, const Format *format, size_t file_count)
{
    const Settings *settings = job->document->settings;
    job->outcome->format = format;
    job->outcome->file_count = file_count;
    job->outcome->seed = g_strdup(settings->seed);
    job->outcome->open = settings->files.open;
    job->outcome->quiet = settings->files.quiet;
    if (settings->paper.use == PAPER_BOOKLET && !settings->files.pageless)
        job->outcome->advice =
            "Print on both sides at actual size, flipping on the short edge; then fold and staple.";
    if (settings->paper.use == PAPER_TILED && !settings->files.pageless)
        job->outcome->advice = "Print on one side at actual size; each sheet says where it goes.";
}

static bool write_files(const Job *job, Error *error)
{
    g_autoptr(MadeFolders) folders = g_ptr_array_new();
    g_autoptr(GArray) array = naming_list_targets(job->document, folders, error);
    if (!array)
        return false;
    Target *targets = &g_array_index(array, Target, 0);
    if (!preflight(job, targets, array->len, error) ||
        !writer_pool_run(job->document, targets, array->len, job->typesetter, error))
        return false;

    begin_outcome(job, targets[0].format, array->len);
    job->outcome->path = g_strdup(targets[0].path);
    job->outcome->maze_count = job->document->puzzles->len;
    for (size_t i = 0; i < array->len; i++)
        if (targets[i].part->destination == DESTINATION_OUTPUT)
            job->outcome->page_count += targets[i].sides.count;
    return true;
}

static bool discard(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

/* Names every file and writes the start of the first to nowhere. */
static bool try_writing(const Job *job, Error *error)
{
    g_autoptr(MadeFolders) folders = g_ptr_array_new();
    g_autoptr(GArray) targets = naming_list_targets(job->document, folders, error);
    if (!targets)
        return false;
    const Target *first = &g_array_index(targets, Target, 0);
    Part part = *first->part;
    part.puzzles.count = MIN(part.puzzles.count, REHEARSED_MAZES);
    Target start = {.part = &part, .format = first->format, .sides = {first->sides.first, 1}};
    start.sink = sink_create_callback(discard, NULL, error);
    const bool written =
        start.sink && writer_pool_run(job->document, &start, 1, job->typesetter, error);
    sink_destroy(start.sink);
    return written;
}

/* Grading thousands of mazes takes minutes, and a mistake should not wait for that. So such a run
 * is first tried with its first few mazes and its last, which is the hardest. */
static bool rehearse(const Job *job, Error *error)
{
    Document *document = job->document;
    const Planner *planner = planner_of(document);
    const uint32_t count = document->puzzles->len;
    if (!planner->choose_some || count <= 10 * REHEARSED_MAZES ||
        settings_chapter(document->settings, 0)->mazes.levels.from == LEVEL_NONE)
        return true;
    WATCH_FOR_STOP(document->request.reporter);
    return planner->choose_some(document, (Span){0, REHEARSED_MAZES}, error) &&
           planner->choose_some(document, (Span){count - 1, 1}, error) && try_writing(job, error);
}

bool job_write_files(const Request *request, Outcome *outcome, Error *error)
{
    *outcome = (Outcome){0};
    g_autoptr(Typesetter) typesetter = typesetter_create();
    g_autoptr(Document) document = plan_pages(request, typesetter_measurer(typesetter), error);
    const Job job = {document, typesetter, outcome};
    if (!document)
        return false;
    return (naming_check_folders(&document->settings->files, error) && rehearse(&job, error) &&
            plan_mazes(document, error) && write_files(&job, error)) ||
           settings_blame(document->settings, error);
}

static const Part *find_part(const Document *document, Destination destination, Error *error)
{
    for (size_t i = 0; i < document->parts->len; i++)
        if (document_part(document, i)->destination == destination)
            return document_part(document, i);
    error_request(error, "this run has no %s", document->settings->files.to[destination].option);
    return NULL;
}

static bool write_sink(const Job *job, Destination destination, Sink *sink, Error *error)
{
    const FileSettings *files = &job->document->settings->files;
    const Format *format = files->to[destination].format;
    const Part *part = find_part(job->document, destination, error);
    if (!part)
        return false;
    begin_outcome(job, format, 1);
    job->outcome->page_count = sides_count(job->document, part);
    job->outcome->maze_count = part->puzzles.count;

    /* A cover is made for its pages, so they are checked with it, as when both are files. */
    Target targets[] = {
        {.part = part, .format = format, .sides = {0, job->outcome->page_count}, .sink = sink},
        {.part = document_part(job->document, 0), .format = format}};
    return target_select_sides(files, &targets->sides, error) &&
           target_check_single(targets, error) &&
           preflight(job, targets, destination == DESTINATION_COVER ? 2 : 1, error) &&
           writer_pool_run(job->document, targets, 1, job->typesetter, error);
}

bool job_write_sink(const Request *request, Destination destination, Sink *sink, Outcome *outcome,
                    Error *error)
{
    *outcome = (Outcome){0};
    g_autoptr(Typesetter) typesetter = typesetter_create();
    g_autoptr(Document) document = plan_document(request, typesetter_measurer(typesetter), error);
    return document &&
           (write_sink(&(Job){document, typesetter, outcome}, destination, sink, error) ||
            settings_blame(document->settings, error));
}

Document *job_plan(const Request *request, Error *error)
{
    g_autoptr(Typesetter) typesetter = typesetter_create();
    Document *plan = plan_document(request, typesetter_measurer(typesetter), error);
    if (plan) {
        g_clear_pointer(&plan->grids, grid_cache_destroy);
        plan->measurer = NULL;
        plan->request = (Request){0};
    }
    return plan;
}

bool job_write_plan(const Document *plan, const Request *request, Range pages,
                    Destination destination, Sink *sink, Outcome *outcome, Error *error)
{
    *outcome = (Outcome){0};
    g_autoptr(Typesetter) typesetter = typesetter_create();
    Settings settings = *plan->settings;
    settings.files.pages = pages;
    Document own = *plan;
    own.request = *request;
    own.settings = &settings;
    own.measurer = typesetter_measurer(typesetter);
    own.grids = grid_cache_create(error);
    const bool written =
        own.grids && write_sink(&(Job){&own, typesetter, outcome}, destination, sink, error);
    grid_cache_destroy(own.grids);
    return written || settings_blame(&settings, error);
}

void outcome_clear(Outcome *outcome)
{
    g_free(outcome->path);
    g_free(outcome->report);
    g_free(outcome->seed);
    *outcome = (Outcome){0};
}
