/* A key that was pressed, or something else that ends the wait for one. */
#ifndef TERMINAL_PRESS_H
#define TERMINAL_PRESS_H

#include <glib.h>
#include <stdbool.h>

/* A character stands for itself; these lie beyond Unicode. */
enum {
    PRESS_NOTHING = 0x110000, /* time passed, or the window changed */
    PRESS_INTERRUPT,          /* the program must end; every later wait gives this too */
    PRESS_RESUMED,            /* the program was stopped for a while, as by Ctrl-Z */
    PRESS_UP,                 /* the first of eight, in the order of Direction */
    PRESS_UP_RIGHT,
    PRESS_RIGHT,
    PRESS_DOWN_RIGHT,
    PRESS_DOWN,
    PRESS_DOWN_LEFT,
    PRESS_LEFT,
    PRESS_UP_LEFT,
    PRESS_F1, /* the first of twelve */

    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
};

typedef struct {
    gunichar key;
    bool shift; /* with a key that is not a character */
} Press;

#endif
