/* A call's time at work. All that reads a user's files or makes a maze is done within a turn. */
#ifndef SERVER_TURN_H
#define SERVER_TURN_H

#include <stdatomic.h>

#include "base/stop.h"
#include "server/lanes.h"
#include "server/message.h"
#include "server/plans.h"

/* What all calls share. It starts at zero, and no reply depends on it. */
typedef struct {
    Lanes lanes;
    Plans plans;
    atomic_uint turns;     /* that have ended */
    atomic_bool is_closed; /* so all work is to stop */
} Shop;

/* It belongs to the call's thread, and must not move. */
typedef struct {
    const Call *call;
    Shop *shop;
    Ticket ticket;
    Reporter reporter;
    Watch watch;
} Turn;

/* Waits for the client's turn. Until it ends, stop_wanted() asks turn_goes_on(). */
void turn_begin(Turn *turn, const Call *call, Shop *shop);
void turn_end(Turn *turn);

/* False if the work is to stop. A job that has become long waits here for the slow lane. */
bool turn_goes_on(Turn *turn);

#endif
