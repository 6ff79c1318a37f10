/* How a game begins, by its command line. */
#ifndef TERMINAL_OPENING_H
#define TERMINAL_OPENING_H

#include "settings/request.h"
#include "terminal/session.h"

typedef enum { MODE_MENU, MODE_NEW, MODE_CODE, MODE_DAILY, MODE_ARCADE, MODE_CONTINUE } Mode;

typedef struct {
    Mode mode;
    Recipe recipe; /* of a code */
    Date date;     /* of a daily maze */
} Opening;

/* Refuses options that would have no effect together. */
bool opening_read(const Request *request, Opening *opening, Error *error);

/* Plays until the player asks for the menu or quits. */
Next opening_play(Session *session, const Opening *opening, Error *error);

#endif
