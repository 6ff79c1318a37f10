#include "server/plans.h"

#include <string.h>

#include "server/caps.h"

/* The files that config.ini names are no part of a key, and may be edited. */
static const int64_t LIFETIME = 10 * G_TIME_SPAN_MINUTE;

/* In bytes, with room to spare, for what is not weighed piece by piece. */
enum { SMALL_PARTS_OF_PLAN = 128 << 10, SMALL_PARTS_OF_CHAPTER = 8 << 10 };

Plan *plan_create(Command command)
{
    Plan *plan = g_atomic_rc_box_new0(Plan);
    plan->options = options_create(command);
    plan->codes = g_ptr_array_new_with_free_func(g_free);
    plan->warnings = g_ptr_array_new_with_free_func(g_free);
    plan->made = g_get_monotonic_time();
    return plan;
}

Plan *plan_hold(Plan *plan)
{
    return g_atomic_rc_box_acquire(plan);
}

static void clear(void *data)
{
    Plan *plan = data;
    document_destroy(plan->document);
    options_destroy(plan->options);
    g_ptr_array_unref(plan->codes);
    g_ptr_array_unref(plan->warnings);
    g_free(plan->key);
}

void plan_release(Plan *plan)
{
    g_atomic_rc_box_release_full(plan, clear);
}

static void add_text(GChecksum *sum, int mark, const char *text)
{
    g_checksum_update(sum, (const guchar *)&mark, sizeof mark);
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* Only a request for some pages is likely to have a sequel. Pupils' names are never kept. */
void plan_identify(Plan *plan, GBytes *body)
{
    const Options *options = plan->options;
    if (!options_asked(options, OPTION_PAGES) || options_command(options) == COMMAND_CLASS)
        return;
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_text(sum, date_today(), commands[options_command(options)].name);
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        const Value *value = options_get(options, id);
        if (id != OPTION_PAGES && options_has(options, id)) {
            add_text(sum, value->origin, option_name(id));
            add_text(sum, option_table[id].type == TYPE_FLAG && value->flag, value->text);
        }
    }
    for (size_t i = 0; i < plan->codes->len; i++)
        add_text(sum, -1, plan->codes->pdata[i]);
    if (body)
        g_checksum_update(sum, g_bytes_get_data(body, NULL), (gssize)g_bytes_get_size(body));
    plan->key = g_strdup(g_checksum_get_string(sum));
}

static int differs(const void *kept_plan, const void *wanted_plan)
{
    const Plan *kept = kept_plan, *wanted = wanted_plan;
    return g_strcmp0(kept->key, wanted->key) != 0 || wanted->made - kept->made > LIFETIME;
}

Plan *plans_find(Plans *plans, const Plan *wanted)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&plans->lock);
    GList *link = g_queue_find_custom(&plans->kept, wanted, differs);
    if (!link)
        return NULL;
    g_queue_unlink(&plans->kept, link);
    g_queue_push_head_link(&plans->kept, link);
    return plan_hold(link->data);
}

static size_t weigh_array(const GArray *array)
{
    return 2 * (size_t)array->len *
           g_array_get_element_size((GArray *)array); /* it grows by doubling */
}

static size_t weigh_chapter(const ChapterSettings *chapter)
{
    const size_t designs = 2 * (size_t)chapter->design_count; /* with the English ones */
    return SMALL_PARTS_OF_CHAPTER + options_weigh(chapter->options) + designs * sizeof(Design);
}

static size_t weigh(const Plan *plan)
{
    const Document *document = plan->document;
    const Settings *settings = document->settings;
    size_t weight = SMALL_PARTS_OF_PLAN + options_weigh(plan->options) +
                    options_weigh(settings->options) + options_weigh_files(plan->options) +
                    weigh_array(document->puzzles) + weigh_array(document->kept) +
                    2 * weigh_array(document->leaves); /* a booklet has them again */
    for (size_t i = 0; i < settings->chapters->len; i++)
        weight += weigh_chapter(settings_chapter(settings, i));
    for (size_t i = 0; i < document->puzzles->len; i++) {
        const char *instruction = document_puzzle(document, i)->instruction;
        weight += instruction ? 2 * strlen(instruction) : 0;
    }
    for (size_t i = 0; i < plan->warnings->len; i++)
        weight += strlen(plan->warnings->pdata[i]);
    return weight;
}

void plans_keep(Plans *plans, Plan *plan)
{
    const Settings *settings = plan->document->settings;
    const bool is_random = settings->seed && !options_has(settings->options, OPTION_SEED);
    if (!plan->key || is_random)
        return;
    plan->weight = weigh(plan);
    if (plan->weight > CAP_PLAN_BYTES)
        return;

    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&plans->lock);
    g_queue_push_head(&plans->kept, plan_hold(plan));
    for (plans->weight += plan->weight; plans->weight > CAP_PLAN_BYTES;) {
        Plan *oldest = g_queue_pop_tail(&plans->kept);
        plans->weight -= oldest->weight;
        plan_release(oldest);
    }
}

void plans_clear(Plans *plans)
{
    g_queue_clear_full(&plans->kept, (GDestroyNotify)plan_release);
    plans->weight = 0;
}
