#include "document/lookahead.h"

#include "base/stop.h"

static const gint64 PATIENCE = G_USEC_PER_SEC / 20; /* between asking whether to stop */

typedef enum { TASK_OPEN, TASK_BEGUN, TASK_DONE } TaskState;

typedef struct {
    TaskState state;
    void *result;
} Slot;

struct Lookahead {
    Tasks tasks;
    Workspace workspace;
    GPtrArray *threads;
    int has_ended; /* atomic */

    GMutex lock; /* over the rest */
    GCond has_room, has_result;
    Slot *slots;
    size_t next; /* none before it is open */
    size_t held; /* results, with those that are being made */
};

unsigned document_threads(const Document *document)
{
    return document->request.caps.cells ? 1 : document->settings->files.jobs;
}

/* Each has to load its own fonts, and a few keep any writer busy. */
unsigned document_drawing_threads(const Document *document, const Part *part, uint32_t pages)
{
    enum { MOST_THREADS = 4, PAGES_A_THREAD = 12 };
    const unsigned worth = CLAMP(pages / PAGES_A_THREAD, 1, MOST_THREADS);
    for (uint32_t i = 0; worth > 1 && i < part->puzzles.count; i++)
        if (grid_spec_cells(&document_puzzle(document, part->puzzles.first + i)->recipe.grid) >
            POSTER_CELLS)
            return 1;
    return MIN(worth, document_threads(document));
}

static bool has_open_task(Lookahead *lookahead)
{
    while (lookahead->next < lookahead->tasks.count &&
           lookahead->slots[lookahead->next].state != TASK_OPEN)
        lookahead->next++;
    return lookahead->next < lookahead->tasks.count;
}

static bool is_full(const Lookahead *lookahead)
{
    return lookahead->tasks.most_held && lookahead->held >= lookahead->tasks.most_held;
}

/* Lets go of the lock meanwhile. */
static void run_next(Lookahead *lookahead, Workspace workspace)
{
    const size_t index = lookahead->next;
    lookahead->slots[index].state = TASK_BEGUN;
    lookahead->held++;
    g_mutex_unlock(&lookahead->lock);
    void *result = lookahead->tasks.run(lookahead->tasks.context, index, workspace);
    g_mutex_lock(&lookahead->lock);
    lookahead->slots[index] = (Slot){TASK_DONE, result};
    lookahead->held -= !result;
    g_cond_signal(&lookahead->has_result);
}

static bool goes_on(void *lookahead, G_GNUC_UNUSED const char *stage, G_GNUC_UNUSED size_t done,
                    G_GNUC_UNUSED size_t total)
{
    return !g_atomic_int_get(&((Lookahead *)lookahead)->has_ended);
}

static void *help(void *context)
{
    Lookahead *lookahead = context;
    const Reporter reporter = {.progress = goes_on, .context = lookahead};
    WATCH_FOR_STOP(&reporter);
    const Tasks *tasks = &lookahead->tasks;
    Workspace workspace = {grid_cache_create(&(Error){0}),
                           tasks->create_tool ? tasks->create_tool() : NULL};
    g_mutex_lock(&lookahead->lock);
    while (workspace.grids && !stop_wanted() && has_open_task(lookahead)) {
        if (is_full(lookahead))
            g_cond_wait(&lookahead->has_room, &lookahead->lock);
        else
            run_next(lookahead, workspace);
    }
    g_mutex_unlock(&lookahead->lock);
    g_clear_pointer(&workspace.tool, tasks->destroy_tool);
    grid_cache_destroy(workspace.grids);
    return NULL;
}

Lookahead *lookahead_start(Tasks tasks, unsigned threads, Workspace workspace)
{
    if (threads < 2 || tasks.count < 2)
        return NULL;
    Lookahead *lookahead = g_new(Lookahead, 1);
    *lookahead = (Lookahead){tasks, workspace, .threads = g_ptr_array_new(),
                             .slots = g_new0(Slot, tasks.count)};
    g_mutex_init(&lookahead->lock);
    g_cond_init(&lookahead->has_room);
    g_cond_init(&lookahead->has_result);
    for (size_t i = 1; i < MIN(threads, tasks.count); i++) {
        GThread *thread = g_thread_try_new("lookahead", help, lookahead, NULL);
        if (thread)
            g_ptr_array_add(lookahead->threads, thread);
    }
    return lookahead;
}

Lookahead *lookahead_start_choosing(Tasks tasks, const Document *document)
{
    return lookahead_start(tasks, document_threads(document), (Workspace){document->grids, NULL});
}

void lookahead_end(Lookahead *lookahead)
{
    if (!lookahead)
        return;
    g_mutex_lock(&lookahead->lock);
    g_atomic_int_set(&lookahead->has_ended, true);
    g_cond_broadcast(&lookahead->has_room);
    g_mutex_unlock(&lookahead->lock);
    for (size_t i = 0; i < lookahead->threads->len; i++)
        g_thread_join(lookahead->threads->pdata[i]);

    for (size_t i = 0; i < lookahead->tasks.count; i++)
        g_clear_pointer(&lookahead->slots[i].result, lookahead->tasks.destroy);
    g_free(lookahead->slots);
    g_ptr_array_unref(lookahead->threads);
    g_cond_clear(&lookahead->has_result);
    g_cond_clear(&lookahead->has_room);
    g_mutex_clear(&lookahead->lock);
    g_free(lookahead);
}

/* The job's reporter is asked without the lock, as it may be slow. */
static void wait_for_result(Lookahead *lookahead)
{
    if (g_cond_wait_until(&lookahead->has_result, &lookahead->lock,
                          g_get_monotonic_time() + PATIENCE))
        return;
    g_mutex_unlock(&lookahead->lock);
    stop_wanted();
    g_mutex_lock(&lookahead->lock);
}

void *lookahead_take(Lookahead *lookahead, size_t index)
{
    if (!lookahead)
        return NULL;
    Slot *slot = &lookahead->slots[index];
    g_mutex_lock(&lookahead->lock);
    while (slot->state == TASK_BEGUN && !stop_has_come()) {
        if (has_open_task(lookahead) && !is_full(lookahead))
            run_next(lookahead, lookahead->workspace);
        else
            wait_for_result(lookahead);
    }
    void *result = slot->result;
    *slot = (Slot){TASK_DONE, NULL};
    lookahead->held -= result != NULL;

    /* Waking a thread is dear, so it is done for several tasks at a time. */
    if (lookahead->held <= lookahead->tasks.most_held / 2)
        g_cond_broadcast(&lookahead->has_room);
    g_mutex_unlock(&lookahead->lock);
    return result;
}
