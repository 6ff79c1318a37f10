/* An arcade run on the screen, from its first level to the leaderboard. */
#ifndef TERMINAL_ARCADE_RUN_H
#define TERMINAL_ARCADE_RUN_H

#include "terminal/session.h"

Next arcade_run(Session *session, Error *error);

#endif
