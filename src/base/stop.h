/* How a long loop learns that its work is no longer wanted.
 *
 * Whoever begins work on a thread sets a watch, which names the reporter to ask. Any loop below can
 * then ask, without the reporter being handed down to it. With no watch the answer is always no. */
#ifndef BASE_STOP_H
#define BASE_STOP_H

#include "base/reporter.h"

typedef struct Watch {
    const Reporter *reporter;
    const char *stage; /* the reporter is asked by telling it the latest progress again */
    size_t done, total;
    size_t steps; /* since it was last asked */
    bool stopped;
    struct Watch *outer;
} Watch;

/* Holds until the end of the block. */
#define WATCH_FOR_STOP(reporter)                                                                   \
    __attribute__((cleanup(watch_end))) Watch stop_watch;                                          \
    watch_begin(&stop_watch, reporter)

void watch_begin(Watch *watch, const Reporter *reporter);
void watch_end(Watch *watch);
void watch_note_progress(const char *stage, size_t done, size_t total);

/* Once true, it stays true. */
bool stop_wanted(void);

/* The same for a caller that must not be kept waiting. A reporter that might wait asks
 * stop_is_urgent() first. */
bool stop_wanted_urgently(void);
bool stop_is_urgent(void);

enum { STEPS_BETWEEN_ASKING = 1 << 14 };

/* For work in uneven pieces: asks once they add up to enough steps. */
bool stop_wanted_after(size_t steps);

/* For a tight loop that counts its own steps. */
static inline bool stop_wanted_at(size_t step)
{
    return step % STEPS_BETWEEN_ASKING == STEPS_BETWEEN_ASKING - 1 && stop_wanted();
}

/* What stop_wanted() last said. */
bool stop_has_come(void);

/* For a step that fails only when it is stopped or out of memory. False, like the other errors. */
#define error_gave_up(error) (stop_has_come() ? error_cancelled(error) : error_no_memory(error))

#endif
