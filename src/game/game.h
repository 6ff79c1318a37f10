/* One player's way through one maze: moves, undo, help and the clock. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include <glib.h>

#include "game/steering.h"
#include "maze/route.h"

typedef int64_t Milliseconds;

enum { SECOND = 1000, HINT_CELLS = 5 };

/* What lasts when a game is put away. */
typedef struct {
    uint32_t moves; /* cells walked, forward or back */
    Milliseconds elapsed;
    bool aided; /* by a hint or the answer */
} Progress;

/* Read the fields freely, but change them through the functions. */
typedef struct {
    const Maze *maze;
    Route trail; /* from the start to the player, with no detours */
    Route guide; /* the hint or the answer, from the player on; often empty */
    Progress progress;

    uint32_t *trail_places; /* per cell: where in the trail it was last put */
    GArray *walk;           /* every cell entered, of which the trail is what remains */
    GArray *turns;          /* the walk's length before each thing that can be undone */
    bool guide_is_answer;
} Game;

/* The maze must outlive the game. */
Game *game_create(const Maze *maze, Error *error);
void game_destroy(Game *game);

static inline uint32_t game_position(const Game *game)
{
    return game->trail.cells[game->trail.length - 1];
}

static inline bool game_is_solved(const Game *game)
{
    return game_position(game) == game->maze->goal;
}

/* Where each move would lead. */
Steering game_steering(const Game *game);

/* Each of these four is false if it changed nothing, as always once the maze is solved. */
bool game_move(Game *game, Direction direction);

/* Follows the corridor one cell further as part of the last move. False at a fork or an end. */
bool game_run_on(Game *game);

/* Takes back a move, a whole run or a return to the start, but not the time or the count. */
bool game_undo(Game *game);
bool game_return_to_start(Game *game);

/* A hint lasts while it is followed; the answer stays. */
bool game_show_hint(Game *game, Error *error);
bool game_show_answer(Game *game, Error *error);

/* Lets time pass, which counts from the first move until the goal. */
void game_tick(Game *game, Milliseconds passed);

/* The trail as a digit for each step, the number of the exit taken. Free it with g_free(). */
char *game_encode_trail(const Game *game);

/* Puts a new game where an earlier one stopped. */
bool game_resume(Game *game, const char *trail, Progress progress, Error *error);

#endif
