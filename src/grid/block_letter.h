/* A letter of the block alphabet, inked in whole cells. */
#ifndef GRID_BLOCK_LETTER_H
#define GRID_BLOCK_LETTER_H

#include "grid/sketch.h"

typedef struct {
    int64_t pen;     /* its width in cells */
    int64_t breadth; /* cells to a hundred units of the alphabet's width */
    int64_t gap;     /* between letters */
    int64_t height;  /* of a capital, without its accent */
} BlockSize;

typedef struct {
    uint32_t plain;            /* see block_glyph() */
    const char *body, *accent; /* as in a Glyph */
    int64_t units;             /* of the body's width */
    int64_t above, below;      /* how far it reaches beyond a plain capital, in the same units */
    bool has_middle;           /* a stem that stands on its centre line */
} BlockLetter;

/* Its body is NULL if the alphabet lacks the character. */
BlockLetter block_letter(uint32_t character);

int64_t block_letter_width(const BlockLetter *letter, BlockSize size);

/* So many units of the alphabet's height, in cells. */
int64_t block_rows(int64_t units, BlockSize size);

/* Inks it in one piece with its body's top left corner `at`, and tells the cells that it spans. */
bool block_letter_ink(Sketch *sketch, const BlockLetter *letter, BlockSize size, Spot at,
                      SpotBounds *bounds);

#endif
