/* The end of an arcade run: a name for the top ten, and the table. */
#ifndef TERMINAL_LEADERBOARD_H
#define TERMINAL_LEADERBOARD_H

#include "game/arcade.h"
#include "terminal/session.h"

/* Asks for a name if the score earns a place. Returns the place taken, from 1, or 0. */
unsigned leaderboard_offer_place(Session *session, const Arcade *arcade);

/* Shows the table, with any place that the run took picked out. */
Next leaderboard_show(Session *session, const Arcade *arcade, unsigned place);

#endif
