/* One maze on the screen, and the keys that play it. */
#ifndef TERMINAL_STAGE_H
#define TERMINAL_STAGE_H

#include "game/arcade.h"
#include "maze/code.h"
#include "terminal/session.h"
#include "terminal/view.h"

enum { TITLE_SIZE = 64 };

typedef struct {
    Session *session;
    Maze *maze;
    Game *game;
    char code[CODE_SIZE];

    /* For the caller to set. */
    char title[TITLE_SIZE];
    const char *mask_file, *mask_text; /* of a user's mask */
    Arcade *arcade;                    /* or NULL */

    View view;
    Milliseconds last_tick;
    Action cover;      /* ACTION_PAUSE or ACTION_HELP while the list of keys hides the maze */
    bool answer_armed; /* its key has been pressed once */
    char *message;     /* until the next key */
    Ink message_ink;
    char *verdict;       /* once the game is over */
    const char *proceed; /* what Enter does then */
} Stage;

/* An animated stage shows the maze being built before it returns, if the session asks for that. */
Stage *stage_create(Session *session, const Recipe *recipe, bool animated, Error *error);
void stage_destroy(Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_destroy)

void stage_say(Stage *stage, Ink ink, const char *format, ...) PRINTF_LIKE(3);

/* Draws, and then handles one key or a moment without one. Returns what the key asked for, as
 * leaving is up to the caller. */
Action stage_step(Stage *stage);

/* Shows the verdict until the player chooses what comes next. */
Next stage_conclude(Stage *stage, const char *verdict, const char *proceed);

#endif
