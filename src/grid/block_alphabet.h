/* The alphabet as it reads best when a letter is a few cells wide, with Greek and Cyrillic too. */
#ifndef GRID_BLOCK_ALPHABET_H
#define GRID_BLOCK_ALPHABET_H

#include "grid/alphabet.h"

/* As alphabet_glyph(), but Greek and Cyrillic must be capitals. `plain` gets the capital that the
 * body shows: A for an Á, and for an alpha. */
Glyph block_glyph(uint32_t character, uint32_t *plain);

#endif
