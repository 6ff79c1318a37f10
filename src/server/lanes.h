/* Bounds the work in hand, and keeps long jobs out of the way of short ones.
 *
 * What a request will cost is not known beforehand, so each job starts in the quick lane. One that
 * uses more than its share of processor time there moves over to the slow lane, and so does
 * one that is about to build a maze too large for that share. */
#ifndef SERVER_LANES_H
#define SERVER_LANES_H

#include <glib.h>
#include <stdbool.h>

enum { QUICK_JOBS = 4, SLOW_JOBS = 2, SLOW_JOBS_WAITING = 6, QUICK_CELLS = 250000 };

typedef struct {
    unsigned running, waiting;
    GCond has_room;
} Lane;

/* Starts at zero. */
typedef struct {
    GMutex lock;
    Lane quick, slow;
} Lanes;

/* One job's place. It belongs to the thread that does the job. */
typedef struct {
    Lanes *lanes;
    Lane *lane;      /* NULL once it has left */
    int64_t entered; /* the thread's processor time, in microseconds */
} Ticket;

/* Waits for room in the quick lane. */
Ticket lanes_enter(Lanes *lanes);

/* Whether the job has had its share of the quick lane. */
bool ticket_has_run_out(const Ticket *ticket);

/* Waits for room in the slow lane, unless the job is there already. False if too many others are
 * waiting, and this one must give up. */
bool ticket_move_over(Ticket *ticket);

void ticket_leave(Ticket *ticket);

#endif
