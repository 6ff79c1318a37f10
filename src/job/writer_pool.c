#include "job/writer_pool.h"

#include <pthread.h>

#include "base/stop.h"
#include "document/lookahead.h"
#include "document/wording.h"
#include "paper/sides.h"

enum { MOST_FILES_HELD_OPEN = 64, MOST_PAGES_AHEAD = 16 };

typedef struct {
    const Document *document;
    Target *targets;
    size_t count;
    unsigned threads_a_file;

    pthread_mutex_t lock; /* over the rest, and calls to the reporter */
    size_t next;
    GAsyncQueue *finished; /* an entry for each thread that has */
    size_t steps_begun, step_total;
    Error error; /* the first */
} Pool;

typedef struct {
    Pool *pool;
    SideCache cache;
    Typesetter *typesetter;
    const Target *target;
    Lookahead *pages_ahead; /* of the target */
} Worker;

/* Reports progress. False once any worker has failed or been cancelled. */
static bool goes_on(Pool *pool, size_t steps_begun)
{
    pthread_mutex_lock(&pool->lock);
    pool->steps_begun += steps_begun;
    const size_t done = MIN(MAX(pool->steps_begun, 1) - 1, pool->step_total);
    const bool going_on = pool->error.kind == ERROR_NONE &&
                          report_progress(pool->document->request.reporter, "drawing", done,
                                          pool->step_total, &pool->error);
    pthread_mutex_unlock(&pool->lock);
    return going_on;
}

static bool take_step(void *context, Error *error)
{
    return goes_on(((Worker *)context)->pool, 1) || error_cancelled(error);
}

static bool goes_on_within_step(void *pool, G_GNUC_UNUSED const char *stage,
                                G_GNUC_UNUSED size_t done, G_GNUC_UNUSED size_t total)
{
    return goes_on(pool, 0);
}

static bool draw_side(const Worker *worker, size_t index, SideCache *cache, Page *page,
                      Error *error)
{
    const Target *target = worker->target;
    return sides_draw(worker->pool->document, target->part, target->sides.first + index, cache,
                      page, error);
}

static void *draw_ahead(const void *worker, size_t index, Workspace workspace)
{
    g_autoptr(Page) page = page_create(typesetter_measurer(workspace.tool));
    SideCache cache = {.grids = workspace.grids};
    const bool drawn = draw_side(worker, index, &cache, page, &(Error){0});
    page_destroy(cache.page);
    return drawn ? g_steal_pointer(&page) : NULL;
}

/* Tiles are left to the writer, which has their poster at hand. */
static Lookahead *start_drawing_ahead(const Worker *worker)
{
    const Document *document = worker->pool->document;
    const Target *target = worker->target;
    if (target->format->holds != HOLDS_PAGES || document->settings->paper.use == PAPER_TILED)
        return NULL;
    const Tasks tasks = {
        .count = target->sides.count,
        .most_held = MOST_PAGES_AHEAD,
        .run = draw_ahead,
        .destroy = (GDestroyNotify)page_destroy,
        .context = worker,
        .create_tool = (ToolMaker)typesetter_create,
        .destroy_tool = (GDestroyNotify)typesetter_destroy,
    };
    const unsigned worth = document_drawing_threads(document, target->part, target->sides.count);
    return lookahead_start(tasks, MIN(worth, worker->pool->threads_a_file),
                           (Workspace){worker->cache.grids, worker->typesetter});
}

/* The writer's page keeps its own measurer. */
static void swap_pages(Page *page, Page *drawn)
{
    const Page old = *page;
    *page = *drawn;
    page->measurer = old.measurer;
    *drawn = old;
}

static bool draw_page(void *context, size_t index, Page *page, Error *error)
{
    Worker *worker = context;
    if (!take_step(worker, error))
        return false;
    g_autoptr(Page) drawn = lookahead_take(worker->pages_ahead, index);
    if (drawn)
        swap_pages(page, drawn);
    return drawn || draw_side(worker, index, &worker->cache, page, error);
}

static char *title_for(void *context, const Puzzle *puzzle)
{
    const Document *document = ((Worker *)context)->pool->document;
    return wording(document, WORD_TITLE,
                   (Subject){.design = &document->settings->design, .puzzle = puzzle});
}

static Character character_of(const Puzzle *puzzle, bool is_start)
{
    const Design *design = puzzle->design;
    const Artwork *art = &design->look.art;
    const Picture *picture = !design->tells_story ? NULL : is_start ? art->start : art->finish;
    return (Character){{picture, art->ink, 0},
                       design->words[is_start ? WORD_START_NAME : WORD_FINISH_NAME]};
}

static Content content_of(Worker *worker)
{
    const Document *document = worker->pool->document;
    const Part *part = worker->target->part;
    const FileSettings *files = &document->settings->files;
    const bool is_game = files->characters || files->to[part->destination].format == &format_html;
    return (Content){
        .page_count = worker->target->sides.count,
        .draw_page = draw_page,
        .count_puzzle = take_step,
        .title_for = title_for,
        .context = worker,
        .puzzles = document_puzzle(document, part->puzzles.first),
        .puzzle_count = part->puzzles.count,
        .shows_puzzles = part->shows_puzzles,
        .shows_answers = part->shows_answers,
        .character_of = is_game ? character_of : NULL,
        .title = document->title,
        .author = document->settings->design.words[WORD_AUTHOR],
        .language = document->settings->design.look.language,
        .created = document->settings->created,
        .has_links = document->has_links && part->destination == DESTINATION_OUTPUT &&
                     worker->target->sides.count == sides_count(document, part),
        .dpi = document->settings->files.dpi,
        .transparent = document->settings->files.transparent,
        .most_pixels = document->request.caps.pixels,
        .grids = worker->cache.grids,
        .typesetter = worker->typesetter,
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

static bool write_target(Worker *worker, Target *target, Error *error)
{
    worker->target = target;
    g_autoptr(Lookahead) pages_ahead = start_drawing_ahead(worker);
    worker->pages_ahead = pages_ahead;
    const Content content = content_of(worker);
    if (!target->sink)
        target->sink = sink_create_file(target->path, error);
    return target->sink && target->format->write(&content, target->sink, error) &&
           (!stop_has_come() || error_cancelled(error)) &&
           (worker->pool->count > MOST_FILES_HELD_OPEN ? commit(target, error)
                                                       : sink_flush(target->sink, error));
}

/* Reports how the last target went, and takes the next; NULL when there is no more to do. */
static Target *take_target(Pool *pool, const Error *last)
{
    pthread_mutex_lock(&pool->lock);
    if (pool->error.kind == ERROR_NONE)
        pool->error = *last;
    const bool more = pool->error.kind == ERROR_NONE && pool->next < pool->count;
    Target *target = more ? &pool->targets[pool->next++] : NULL;
    pthread_mutex_unlock(&pool->lock);
    return target;
}

static void work(Pool *pool, GridCache *grids, Typesetter *typesetter)
{
    const Reporter reporter = {.progress = goes_on_within_step, .context = pool};
    WATCH_FOR_STOP(&reporter);
    Worker worker = {pool, {.grids = grids}, .typesetter = typesetter};
    Error error = {0};
    for (Target *target; (target = take_target(pool, &error));)
        if (write_target(&worker, target, &error))
            error.kind = ERROR_NONE;
    page_destroy(worker.cache.page);
}

/* A worker that cannot start only leaves more for the others. */
static void *work_on_thread(void *pool)
{
    Error error;
    GridCache *grids = grid_cache_create(&error);
    g_autoptr(Typesetter) typesetter = typesetter_create();
    if (grids)
        work(pool, grids, typesetter);
    grid_cache_destroy(grids);
    g_async_queue_push(((Pool *)pool)->finished, pool);
    return NULL;
}

static void work_together(Pool *pool, Typesetter *typesetter)
{
    const size_t workers = MIN(document_threads(pool->document), pool->count);
    pthread_t *threads = g_new(pthread_t, workers);
    size_t started = 0;
    while (started + 1 < workers &&
           pthread_create(&threads[started], NULL, work_on_thread, pool) == 0)
        started++;
    work(pool, pool->document->grids, typesetter);
    /* The library's caller is asked only on this thread, so it goes on asking while it waits. */
    for (size_t i = 0; i < started; i++)
        while (!g_async_queue_timeout_pop(pool->finished, G_USEC_PER_SEC / 10))
            goes_on(pool, 0);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    g_free(threads);
}

/* A file of one page, such as a cover, is soon out of the way. */
static unsigned share_threads(const Document *document, const Target *targets, size_t count)
{
    size_t longer = 0;
    for (size_t i = 0; i < count; i++)
        longer += targets[i].sides.count > 1;
    return document_threads(document) / MAX(longer, 1);
}

bool writer_pool_run(const Document *document, Target *targets, size_t count,
                     Typesetter *typesetter, Error *error)
{
    Pool pool = {document, targets, count,
                 .threads_a_file = share_threads(document, targets, count)};
    for (const Target *target = targets; target < targets + count; target++)
        pool.step_total += target->format->holds == HOLDS_MAZES ? target->part->puzzles.count
                                                                : target->sides.count;

    pthread_mutex_init(&pool.lock, NULL);
    pool.finished = g_async_queue_new();
    work_together(&pool, typesetter);
    g_async_queue_unref(pool.finished);
    pthread_mutex_destroy(&pool.lock);
    if (pool.error.kind != ERROR_NONE) {
        *error = pool.error;
        return false;
    }

    /* The last chance to cancel. */
    if (!report_progress(document->request.reporter, "drawing", pool.step_total, pool.step_total,
                         error))
        return false;
    for (Target *target = targets; target < targets + count; target++)
        if (target->path && target->sink && !commit(target, error))
            return false;
    return true;
}
