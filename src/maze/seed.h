/* The seeds of a series. */
#ifndef MAZE_SEED_H
#define MAZE_SEED_H

#include "maze/series.h"

/* For an index below 2 to the 30th, a seed below that too. No two indexes give one seed. */
uint32_t seed_scramble(SeriesKey key, uint32_t index);

enum { MOST_CANDIDATES = 1024 };

/* No two numbers share a seed, whichever of their candidates are chosen. */
static inline uint32_t seed_of_candidate(SeriesKey key, uint32_t number, uint32_t candidate)
{
    return seed_scramble(key, number * MOST_CANDIDATES + candidate);
}

#endif
