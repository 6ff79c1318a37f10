#include "base/stop.h"

static _Thread_local Watch *current;
static _Thread_local bool is_urgent;

void watch_begin(Watch *watch, const Reporter *reporter)
{
    *watch = (Watch){.reporter = reporter, .stage = "choosing", .total = 1, .outer = current};
    current = watch;
}

void watch_end(Watch *watch)
{
    current = watch->outer;
}

void watch_note_progress(const char *stage, size_t done, size_t total)
{
    if (!current)
        return;
    current->stage = stage;
    current->done = done;
    current->total = total;
}

bool stop_wanted(void)
{
    Watch *watch = current;
    const Reporter *reporter = watch && !watch->stopped ? watch->reporter : NULL;
    if (reporter && reporter->progress) {
        current = NULL; /* the reporter may start work of its own */
        watch->stopped =
            !reporter->progress(reporter->context, watch->stage, watch->done, watch->total);
        current = watch;
    }
    return stop_has_come();
}

bool stop_wanted_urgently(void)
{
    is_urgent = true;
    const bool is_wanted = stop_wanted();
    is_urgent = false;
    return is_wanted;
}

bool stop_is_urgent(void)
{
    return is_urgent;
}

bool stop_wanted_after(size_t steps)
{
    if (!current || (current->steps += steps) < STEPS_BETWEEN_ASKING)
        return stop_has_come();
    current->steps = 0;
    return stop_wanted();
}

bool stop_has_come(void)
{
    return current && current->stopped;
}
