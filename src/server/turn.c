#include "server/turn.h"

#include <malloc.h>

enum { TURNS_BETWEEN_TRIMS = 64 };

static bool carry_on(void *turn, G_GNUC_UNUSED const char *stage, G_GNUC_UNUSED size_t done,
                     G_GNUC_UNUSED size_t total)
{
    return turn_goes_on(turn);
}

void turn_begin(Turn *turn, const Call *call, Shop *shop)
{
    *turn = (Turn){call, shop, .reporter = {.progress = carry_on, .context = turn}};
    lanes_enter(&shop->lanes, connection_client(call->connection), &turn->ticket);
    watch_begin(&turn->watch, &turn->reporter);
}

/* Threads come and go among many heaps, and each heap would stay as large as its largest job. */
static void give_memory_back(void)
{
#if defined __GLIBC__ && !defined __SANITIZE_ADDRESS__
    malloc_trim(0);
#endif
}

void turn_end(Turn *turn)
{
    if (++turn->shop->turns % TURNS_BETWEEN_TRIMS == 0 || ticket_has_run_out(&turn->ticket))
        give_memory_back();
    watch_end(&turn->watch);
    ticket_leave(&turn->ticket);
}

/* A client that has only finished sending looks like one that has gone, so a short job is always
 * done. */
bool turn_goes_on(Turn *turn)
{
    if (turn->shop->is_closed)
        return false;
    if (!ticket_has_run_out(&turn->ticket))
        return true;
    return !call_was_abandoned(turn->call) && (stop_is_urgent() || ticket_move_over(&turn->ticket));
}
