/* From the maze options to what is wanted of each maze. */
#ifndef OPTIONS_WISH_H
#define OPTIONS_WISH_H

#include "maze/series.h"
#include "options/options.h"

/* Picks a random seed, unless one is set. */
void options_ensure_seed(Options *options);

/* The wish for maze `index`, from 0, of `count`. Lists take turns by the maze's number in the
 * series, which is `index` plus --first. The page has no say yet. */
Wish options_wish(const Options *options, uint32_t index, uint32_t count);

#endif
