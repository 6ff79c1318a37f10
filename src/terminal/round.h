/* A maze played for the records: new, by its code, by its date, or where it was left. */
#ifndef TERMINAL_ROUND_H
#define TERMINAL_ROUND_H

#include "terminal/session.h"

/* The mazes that the options describe, one after another. */
Next round_play_series(Session *session, Error *error);

/* A recent daily maze is played as its date's. */
Next round_play_recipe(Session *session, const Recipe *recipe, Error *error);

/* Goes on with that date's maze if it is unfinished. */
Next round_play_daily(Session *session, Date date, Error *error);

/* With no code, the game that was left last. */
Next round_continue(Session *session, const char *code, Error *error);

#endif
