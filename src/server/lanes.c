#include "server/lanes.h"

#include <time.h>

enum { QUICK_MICROSECONDS = 250000 };

static int64_t thread_microseconds(void)
{
    struct timespec used = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000;
}

/* The lock is held for both of these. */
static void join(Ticket *ticket, Lane *lane, unsigned width)
{
    lane->waiting++;
    while (lane->running == width)
        g_cond_wait(&lane->has_room, &ticket->lanes->lock);
    lane->waiting--;
    lane->running++;
    ticket->lane = lane;
}

static void leave(Ticket *ticket)
{
    Lane *lane = g_steal_pointer(&ticket->lane);
    if (!lane)
        return;
    lane->running--;
    g_cond_signal(&lane->has_room);
}

Ticket lanes_enter(Lanes *lanes)
{
    Ticket ticket = {.lanes = lanes, .entered = thread_microseconds()};
    g_mutex_lock(&lanes->lock);
    join(&ticket, &lanes->quick, QUICK_JOBS);
    g_mutex_unlock(&lanes->lock);
    return ticket;
}

bool ticket_has_run_out(const Ticket *ticket)
{
    return thread_microseconds() - ticket->entered >= QUICK_MICROSECONDS;
}

bool ticket_move_over(Ticket *ticket)
{
    Lanes *lanes = ticket->lanes;
    if (ticket->lane != &lanes->quick)
        return ticket->lane;

    g_mutex_lock(&lanes->lock);
    leave(ticket);
    if (lanes->slow.running + lanes->slow.waiting < SLOW_JOBS + SLOW_JOBS_WAITING)
        join(ticket, &lanes->slow, SLOW_JOBS);
    g_mutex_unlock(&lanes->lock);
    return ticket->lane;
}

void ticket_leave(Ticket *ticket)
{
    g_mutex_lock(&ticket->lanes->lock);
    leave(ticket);
    g_mutex_unlock(&ticket->lanes->lock);
}
