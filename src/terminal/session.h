/* What lasts from maze to maze while the game has the terminal. */
#ifndef TERMINAL_SESSION_H
#define TERMINAL_SESSION_H

#include "game/store.h"
#include "maze/series.h"
#include "options/options.h"
#include "terminal/keys.h"

/* Where the player wants to go after a maze or a run. */
typedef enum { NEXT_FAILED, NEXT_QUIT, NEXT_MENU, NEXT_MAZE } Next;

/* What the menu can change for a new maze. */
typedef struct {
    Options *options;
    Milliseconds animation;
    bool fits_window; /* no size or level was given */
} Settings;

typedef struct {
    Settings settings;
    Keymap keymap;
    GridCache *grids;
    GPtrArray *masks; /* of continued games; they must outlive the cached grids */
    uint32_t mazes_chosen;

    char *records_path;
    Reporter reporter;   /* adds to `warnings` */
    GPtrArray *warnings; /* shown as they come, and again once the terminal is restored */
    guint warnings_shown;
    char *farewell; /* a line to leave behind, or NULL */
} Session;

Session *session_create(const Options *options, Error *error);
void session_destroy(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_destroy)

/* Reads a time in seconds. */
bool session_set_animation(Session *session, const char *text, Error *error);

/* The next warning that has not been shown yet, or NULL. */
const char *session_take_warning(Session *session);

void session_set_farewell(Session *session, const char *format, ...) PRINTF_LIKE(2);

/* Trouble with the records is only a warning, since the game can go on without them. These give
 * empty records, NULL and false. */
Records *session_read_records(Session *session);
Store *session_open_store(Session *session);
bool session_commit(Session *session, const Store *store);

/* What the options wish of the next maze, and then a recipe for that wish. */
Wish session_wish(const Session *session);
bool session_choose(Session *session, const Wish *wish, Recipe *recipe, Error *error);

#endif
