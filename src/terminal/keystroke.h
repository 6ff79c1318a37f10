/* A key that was pressed, or something else that ends the wait for one. */
#ifndef TERMINAL_KEYSTROKE_H
#define TERMINAL_KEYSTROKE_H

#include <glib.h>
#include <stdbool.h>

/* A character stands for itself; these lie beyond Unicode. */
enum {
    KEYSTROKE_NOTHING = 0x110000, /* time passed, or the window changed */
    KEYSTROKE_INTERRUPT,          /* the program must end; every later wait gives this too */
    KEYSTROKE_RESUMED,            /* the program was stopped for a while, as by Ctrl-Z */
    KEYSTROKE_UP,                 /* the first of eight, in the order of Direction */
    KEYSTROKE_UP_RIGHT,
    KEYSTROKE_RIGHT,
    KEYSTROKE_DOWN_RIGHT,
    KEYSTROKE_DOWN,
    KEYSTROKE_DOWN_LEFT,
    KEYSTROKE_LEFT,
    KEYSTROKE_UP_LEFT,
    KEYSTROKE_F1, /* the first of twelve */

    KEYSTROKE_TAB = '\t',
    KEYSTROKE_ENTER = '\n',
    KEYSTROKE_ESCAPE = 0x1b,
    KEYSTROKE_BACKSPACE = 0x7f,
};

typedef struct {
    gunichar key;
    bool shift; /* with a key that is not a character */
} Keystroke;

#endif
