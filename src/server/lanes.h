/* Bounds the work in hand, keeps long jobs out of the way of short ones, and has clients take
 * turns.
 *
 * What a request will cost is not known beforehand, so each job starts in the quick lane. One that
 * uses more than its share of time there moves over to the slow lane, and so does one that is about
 * to build a maze too large for that share. No client can fill either lane. */
#ifndef SERVER_LANES_H
#define SERVER_LANES_H

#include <glib.h>
#include <stdbool.h>

enum {
    QUICK_JOBS = 6,
    QUICK_JOBS_EACH = 4,
    SLOW_JOBS = 3,
    SLOW_JOBS_EACH = 2,
    SLOW_JOBS_WAITING = 64,
    SLOW_JOBS_WAITING_EACH = 32, /* a whole class may be behind one address */
    QUICK_CELLS = 250000,
};

typedef struct {
    GQueue running, waiting; /* of Ticket */
} Lane;

/* Starts at zero. */
typedef struct {
    GMutex lock;
    Lane quick, slow;
} Lanes;

/* One job's place. It belongs to the thread that does the job, and must not move. */
typedef struct {
    Lanes *lanes;
    const void *client;
    Lane *lane; /* NULL while it waits, and once it has left */
    GCond is_called;
    int64_t entered_at,
        used_before; /* the clock and the thread's processor time, in microseconds */
} Ticket;

/* Waits for a turn in the quick lane. */
void lanes_enter(Lanes *lanes, const void *client, Ticket *ticket);

/* Whether the job has had its share of the quick lane. */
bool ticket_has_run_out(const Ticket *ticket);

/* Waits for a turn in the slow lane, unless the job is there already. False if too many others are
 * waiting, and this one must give up. */
bool ticket_move_over(Ticket *ticket);

void ticket_leave(Ticket *ticket);

#endif
