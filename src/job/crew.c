#include "job/crew.h"

#include <pthread.h>

enum { MOST_FILES_HELD_OPEN = 64 };

typedef struct {
    const Document *document;
    Target *targets;
    size_t count;

    pthread_mutex_t lock; /* over the rest, and calls to the reporter */
    size_t next;
    size_t steps_done, step_total;
    Error error; /* the first */
} Crew;

typedef struct {
    Crew *crew;
    Workshop *workshop;
    Typesetter *typesetter;
    const Target *target;
} Hand;

static bool take_step(void *context, Error *error)
{
    Crew *crew = ((Hand *)context)->crew;
    pthread_mutex_lock(&crew->lock);
    const size_t done = MIN(crew->steps_done, crew->step_total);
    crew->steps_done++;
    const bool going_on = crew->error.kind == ERROR_NONE
                              ? report_progress(crew->document->request->reporter, "drawing", done,
                                                crew->step_total, error)
                              : error_cancelled(error);
    pthread_mutex_unlock(&crew->lock);
    return going_on;
}

static bool draw_page(void *context, size_t index, Page *page, Error *error)
{
    Hand *hand = context;
    return take_step(hand, error) &&
           document_draw(hand->crew->document, hand->target->leaves.first + index, hand->workshop,
                         page, error);
}

static Content content_of(Hand *hand)
{
    const Document *document = hand->crew->document;
    const Part *part = hand->target->part;
    return (Content){
        .page_count = hand->target->leaves.count,
        .draw_page = draw_page,
        .count_puzzle = take_step,
        .context = hand,
        .puzzles = document_puzzle(document, part->puzzles.first),
        .puzzle_count = part->puzzles.count,
        .shows_puzzles = part->shows_puzzles,
        .shows_answers = part->shows_answers,
        .title = document->title,
        .author = options_text(document->options, OPTION_AUTHOR),
        .created = document->created,
        .has_links = document->has_links && part->destination == OPTION_OUTPUT &&
                     hand->target->leaves.count == part->leaves.count,
        .dpi = options_number(document->options, OPTION_DPI),
        .most_pixels = document->request->caps.pixels,
        .workshop = hand->workshop,
        .typesetter = hand->typesetter,
    };
}

static bool commit(Target *target, Error *error)
{
    if (target->is_new)
        sink_never_replace(target->sink);
    const bool committed = sink_commit(target->sink, error);
    g_clear_pointer(&target->sink, sink_destroy);
    return committed;
}

static bool write_target(Hand *hand, Target *target, Error *error)
{
    hand->target = target;
    const Content content = content_of(hand);
    if (!target->sink)
        target->sink = sink_create_file(target->path, error);
    return target->sink && target->format->write(&content, target->sink, error) &&
           (hand->crew->count > MOST_FILES_HELD_OPEN ? commit(target, error)
                                                     : sink_flush(target->sink, error));
}

/* Hands in how the last target went, and takes the next; NULL when there is no more to do. */
static Target *take_target(Crew *crew, const Error *last)
{
    pthread_mutex_lock(&crew->lock);
    if (crew->error.kind == ERROR_NONE)
        crew->error = *last;
    const bool more = crew->error.kind == ERROR_NONE && crew->next < crew->count;
    Target *target = more ? &crew->targets[crew->next++] : NULL;
    pthread_mutex_unlock(&crew->lock);
    return target;
}

static void work(Crew *crew, Workshop *workshop)
{
    g_autoptr(Typesetter) typesetter = typesetter_create();
    Hand hand = {crew, workshop, typesetter, NULL};
    Error error = {0};
    for (Target *target; (target = take_target(crew, &error));)
        if (write_target(&hand, target, &error))
            error.kind = ERROR_NONE;
}

/* A hand that cannot start only leaves more for the others. */
static void *work_on_thread(void *crew)
{
    Error error;
    Workshop *workshop = workshop_create(&error);
    if (workshop)
        work(crew, workshop);
    workshop_destroy(workshop);
    return NULL;
}

static size_t count_hands(const Options *options, size_t file_count)
{
    const size_t jobs = options_has(options, OPTION_JOBS)
                            ? (size_t)options_number(options, OPTION_JOBS)
                            : g_get_num_processors();
    return MIN(jobs, file_count);
}

static void work_together(Crew *crew)
{
    const size_t hands = count_hands(crew->document->options, crew->count);
    pthread_t *threads = g_new(pthread_t, hands);
    size_t started = 0;
    while (started + 1 < hands &&
           pthread_create(&threads[started], NULL, work_on_thread, crew) == 0)
        started++;
    work(crew, crew->document->workshop);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    g_free(threads);
}

bool crew_write(const Document *document, Target *targets, size_t count, Error *error)
{
    Crew crew = {.document = document, .targets = targets, .count = count};
    for (const Target *target = targets; target < targets + count; target++)
        crew.step_total += target->format->holds == HOLDS_MAZES ? target->part->puzzles.count
                                                                : target->leaves.count;

    pthread_mutex_init(&crew.lock, NULL);
    work_together(&crew);
    pthread_mutex_destroy(&crew.lock);
    if (crew.error.kind != ERROR_NONE) {
        *error = crew.error;
        return false;
    }

    /* The last chance to cancel. */
    if (!report_progress(document->request->reporter, "drawing", crew.step_total, crew.step_total,
                         error))
        return false;
    for (Target *target = targets; target < targets + count; target++)
        if (target->path && target->sink && !commit(target, error))
            return false;
    return true;
}
