/* A name or a few words as a sketch, in the boldest letters and on the fewest lines that fit. */
#ifndef GRID_SKETCH_WORDS_H
#define GRID_SKETCH_WORDS_H

#include "base/random.h"
#include "grid/sketch.h"

enum { SKETCH_MOST_LETTERS = 40 };

/* Whether the text is short enough, and all in letters that can be sketched. */
bool sketch_words_can_set(const char *text);

/* A grid for such a text: so many columns wide, or for 0 as wide as suits it. False if the text
 * needs more, and then the size is the narrowest. */
bool sketch_words_size(const char *text, uint32_t columns, GridSize *size);

/* The fewest columns in which it has the same lines as in those that suit it. */
uint32_t sketch_words_narrowest(const char *characters);

/* On a blank sketch with such columns, and at least such rows. False when out of memory. */
bool sketch_words(Sketch *sketch, const char *text, Random *random);

#endif
