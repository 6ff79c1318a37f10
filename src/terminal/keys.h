/* What each key does in a maze. */
#ifndef TERMINAL_KEYS_H
#define TERMINAL_KEYS_H

#include "game/steering.h"
#include "terminal/keystroke.h"

typedef enum {
    ACTION_NONE,
    ACTION_MOVE,
    ACTION_RUN,
    ACTION_UNDO,
    ACTION_RESTART,
    ACTION_HINT,
    ACTION_ANSWER,
    ACTION_ZOOM,
    ACTION_PAUSE,
    ACTION_SAVE,
    ACTION_HELP,
    ACTION_MENU,
    ACTION_PROCEED,
    ACTION_QUIT,
    ACTION_COUNT,
} Action;

typedef struct {
    Action action;
    Direction direction; /* of a move or a run */
} Intent;

/* A direction takes its letter from any command, which is left with its function key. */
typedef struct {
    gunichar letters[DIRECTION_COUNT]; /* the player's own, in lower case; 0 for none */
    bool diagonals;                    /* square cells have no use for them */
} Keymap;

/* The order in which a player names keys, as in "wasd" and then "qezc". */
extern const Direction keymap_order[DIRECTION_COUNT];

/* Reads --keys: the four straight directions, and then perhaps the diagonals. */
bool keymap_parse(const char *text, Keymap *keymap, Error *error);

Intent keymap_read(const Keymap *keymap, Keystroke keystroke);

/* The key to tell a player of, as in "p" or "F5". */
const char *keymap_name(const Keymap *keymap, Action action);

/* An arrow, or for a diagonal a letter or a digit, that moves this way. */
gunichar keymap_symbol(const Keymap *keymap, Direction direction);

#endif
