/* Finds the maze for each place of one chapter, in order. */
#ifndef BOOK_PLACES_H
#define BOOK_PLACES_H

#include "document/chooser.h"

typedef struct {
    Puzzle puzzle;
    Level level; /* as measured */
    uint64_t fingerprint;
    Wish wish;
} Candidate;

typedef struct {
    Chooser chooser;
    const MazeSettings *mazes;
    SeriesKey key;
    GHashTable *taken; /* the fingerprints of the whole book so far */
    GArray *shelf;     /* of Candidate */
    uint32_t place, draws;
    Candidate chosen; /* for the place filled last */
    GridCache *grids;

    bool is_ahead;    /* it adds to `findings`, and leaves the document alone */
    GArray *findings; /* the draws made ahead, in order; or NULL */
    size_t recalled;  /* of those */
} Places;

GHashTable *places_create_taken(void);

Places places_begin(const Chooser *chooser, GHashTable *taken, GridCache *grids);
void places_clear(Places *places);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Places, places_clear)

/* Sets `chosen`. */
bool places_fill(Places *places, uint32_t place, Error *error);

/* Whether each place's draws hang on the maze before it. */
bool places_are_chained(const MazeSettings *mazes);

/* Fills some places on any thread, and returns only what it found on the way... */
GArray *places_search_ahead(const Chooser *chooser, Span span, GridCache *grids);

/* ...which spares the next places their searches. Takes the findings, which may be NULL. */
void places_learn(Places *places, GArray *findings);

#endif
