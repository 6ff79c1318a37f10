/* The alphabet's letters, narrowed and squared up to read when they are a few cells wide. */
#ifndef GRID_BLOCK_LETTER_H
#define GRID_BLOCK_LETTER_H

#include "grid/sketch.h"

/* All in cells. The height is a capital's, without its accent. */
typedef struct {
    int64_t pen, height;
} BlockSize;

typedef struct {
    const char *body, *accent; /* as in a Glyph */
    int64_t units;             /* of the body's width */
    int64_t above, below;      /* how far it reaches beyond a plain capital, in the same units */
    bool is_wide;
} BlockLetter;

/* Its body is NULL if the alphabet lacks the character. */
BlockLetter block_letter(uint32_t character);

int64_t block_letter_width(const BlockLetter *letter, int64_t pen);

/* So many units of the alphabet's height, in cells. */
int64_t block_rows(int64_t units, BlockSize size);

/* Inks it in one piece with its body's top left corner `at`, and tells the cells that it spans. */
bool block_letter_ink(Sketch *sketch, const BlockLetter *letter, BlockSize size, Spot at,
                      SpotBounds *bounds);

#endif
