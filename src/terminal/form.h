/* The menu's settings for a new maze, which are turned through or typed. */
#ifndef TERMINAL_FORM_H
#define TERMINAL_FORM_H

#include "terminal/session.h"

typedef enum { FIELD_SHAPE, FIELD_SIZE, FIELD_STYLE, FIELD_ANIMATION, FIELD_COUNT } Field;

enum { FIELD_TEXT_SIZE = 48 };

typedef struct {
    char values[FIELD_COUNT][FIELD_TEXT_SIZE];
    bool changed[FIELD_COUNT];
} Form;

/* Filled in from what the session's options say now. */
Form form_begin(const Session *session);

/* Goes one choice forward or, with a `step` of -1, back. */
void form_turn(Form *form, Field field, int step);

/* Takes the keys that spell a size or a time, and Backspace. False for any other. */
bool form_type(Form *form, Field field, gunichar key);

/* Plays the mazes that the form describes. It is read as a command line would be, and has no
 * effect on the games that follow. */
Next form_play(const Form *form, Session *session, Error *error);

#endif
