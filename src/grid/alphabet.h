/* Our own capitals, digits and signs, as the middle lines of their strokes. Printed codes depend on
 * them, so a letter may be added but never changed. */
#ifndef GRID_ALPHABET_H
#define GRID_ALPHABET_H

#include <stdint.h>

enum { ALPHABET_HEIGHT = 24 }; /* from a capital's top line, at 0, down to its foot */

/* Both are paths as in SVG, of M, L and Q, with whole numbers. A letter's x starts at 0, and an
 * accent's is measured from the middle of its letter. NULL if there is no such letter or accent. */
typedef struct {
    const char *body;
    const char *accent;
} Glyph;

/* A small letter gives its capital. */
Glyph alphabet_glyph(uint32_t character);

/* The accent that a combining character puts on the letter before it, or NULL. */
const char *alphabet_accent(uint32_t character);

/* Reads one character of UTF-8 and moves past it. */
uint32_t alphabet_read(const char **text);

#endif
