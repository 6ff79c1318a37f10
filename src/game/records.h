/* What a player has done: goals and times, daily mazes, the leaderboard and unfinished games. */
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H

#include "base/date.h"
#include "game/game.h"

enum { MOST_LEADERS = 10, MOST_UNFINISHED = 20, LEADER_NAME_CHARACTERS = 16 };

/* The goals in one shape and size. */
typedef struct {
    char *shape, *size;
    uint32_t goals, unaided;
    Milliseconds best;  /* of the unaided goals, if there are any */
    Milliseconds total; /* of all goals */
} Tally;

typedef struct {
    char *name;
    uint32_t score, level;
    Date date;
} Leader;

typedef struct {
    char *code;
    char *mask;  /* the file of a user's mask, or NULL */
    Date daily;  /* or DATE_NONE */
    char *trail; /* from game_encode_trail() */
    Progress progress;
    char *mask_text; /* the letters of its mask, or NULL */
    char *reveal;    /* the word that its route shows, or NULL */
} SavedGame;

/* The arrays own their strings. */
typedef struct {
    GArray *tallies;    /* of Tally, in order of first goal */
    GArray *days;       /* of Date: the solved daily mazes, in order */
    GArray *leaders;    /* of Leader, best first */
    GArray *unfinished; /* of SavedGame, latest first */
} Records;

Records *records_create(void);
void records_destroy(Records *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Records, records_destroy)

/* What a maze is filed under within its shape, as in "10", "20 heart" or "30x12, woven". Free it
 * with g_free(). */
char *records_size_label(const Recipe *recipe);

/* Counts a goal, and says whether it beats an earlier best time. */
bool records_add_goal(Records *records, const Recipe *recipe, Progress progress);

void records_add_day(Records *records, Date day);

/* How many solved days in a row hold `day`; 0 if it is not solved. */
uint32_t records_run_of_days(const Records *records, Date day);

/* A streak lives until a whole day has been missed. One that lies ahead, as after a flight
 * to the west, counts if there is no other. */
uint32_t records_streak(const Records *records, Date today);
uint32_t records_longest_streak(const Records *records);

/* The place, from 1, that a score would take on the leaderboard; 0 for none. */
unsigned records_place_for(const Records *records, uint32_t score);

/* Copies the entry in if it earns a place, which it returns. */
unsigned records_add_leader(Records *records, Leader leader);

/* Copies the game in, in place of any with its code. */
void records_keep_game(Records *records, SavedGame game);
void records_forget_game(Records *records, const char *code);

/* NULL if there is none. */
const SavedGame *records_find_game(const Records *records, const char *code);

#endif
