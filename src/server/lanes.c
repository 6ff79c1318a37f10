#include "server/lanes.h"

#include <time.h>

/* The clock counts too, since a job that waits for the picture decoder uses no time of its own. */
enum { QUICK_MICROSECONDS = 250000, QUICK_MICROSECONDS_BY_CLOCK = 3000000 };

static int64_t thread_microseconds(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000;
}

static unsigned count_of(const GQueue *tickets, const void *client)
{
    unsigned count = 0;
    for (const GList *link = tickets->head; link; link = link->next)
        count += ((const Ticket *)link->data)->client == client;
    return count;
}

/* The first in the queue who may go in now, or NULL. */
static Ticket *find_next(const Lanes *lanes, const Lane *lane)
{
    const bool is_quick = lane == &lanes->quick;
    if (lane->running.length == (is_quick ? QUICK_JOBS : SLOW_JOBS))
        return NULL;
    for (const GList *link = lane->waiting.head; link; link = link->next) {
        Ticket *ticket = link->data;
        if (count_of(&lane->running, ticket->client) <
            (is_quick ? QUICK_JOBS_EACH : SLOW_JOBS_EACH))
            return ticket;
    }
    return NULL;
}

static void send_to_back(GQueue *waiting, const void *client)
{
    GList *link = waiting->head;
    for (unsigned left = waiting->length; left > 0; left--) {
        GList *next = link->next;
        if (((const Ticket *)link->data)->client == client) {
            g_queue_unlink(waiting, link);
            g_queue_push_tail_link(waiting, link);
        }
        link = next;
    }
}

/* The lock is held for the next three. However many jobs a client has waiting, after one of them
 * everyone else has a turn. */
static void call_next(const Lanes *lanes, Lane *lane)
{
    Ticket *ticket = find_next(lanes, lane);
    if (!ticket)
        return;
    g_queue_remove(&lane->waiting, ticket);
    send_to_back(&lane->waiting, ticket->client);
    g_queue_push_tail(&lane->running, ticket);
    ticket->lane = lane;
    g_cond_signal(&ticket->is_called);
}

static void join(Ticket *ticket, Lane *lane)
{
    g_queue_push_tail(&lane->waiting, ticket);
    call_next(ticket->lanes, lane);
    while (!ticket->lane)
        g_cond_wait(&ticket->is_called, &ticket->lanes->lock);
}

static void leave(Ticket *ticket)
{
    Lane *lane = g_steal_pointer(&ticket->lane);
    if (!lane)
        return;
    g_queue_remove(&lane->running, ticket);
    call_next(ticket->lanes, lane);
}

void lanes_enter(Lanes *lanes, const void *client, Ticket *ticket)
{
    *ticket = (Ticket){.lanes = lanes, .client = client, .used_before = thread_microseconds()};
    g_cond_init(&ticket->is_called);
    g_mutex_lock(&lanes->lock);
    join(ticket, &lanes->quick);
    g_mutex_unlock(&lanes->lock);
    ticket->entered_at = g_get_monotonic_time();
}

bool ticket_has_run_out(const Ticket *ticket)
{
    return thread_microseconds() - ticket->used_before >= QUICK_MICROSECONDS ||
           g_get_monotonic_time() - ticket->entered_at >= QUICK_MICROSECONDS_BY_CLOCK;
}

bool ticket_move_over(Ticket *ticket)
{
    Lanes *lanes = ticket->lanes;
    if (ticket->lane != &lanes->quick)
        return ticket->lane;

    g_mutex_lock(&lanes->lock);
    leave(ticket);
    if (lanes->slow.waiting.length < SLOW_JOBS_WAITING &&
        count_of(&lanes->slow.waiting, ticket->client) < SLOW_JOBS_WAITING_EACH)
        join(ticket, &lanes->slow);
    g_mutex_unlock(&lanes->lock);
    return ticket->lane;
}

void ticket_leave(Ticket *ticket)
{
    g_mutex_lock(&ticket->lanes->lock);
    leave(ticket);
    g_mutex_unlock(&ticket->lanes->lock);
    g_cond_clear(&ticket->is_called);
}
