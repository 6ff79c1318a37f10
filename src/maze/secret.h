/* What a maze's route gives away once it is found. */
#ifndef MAZE_SECRET_H
#define MAZE_SECRET_H

#include <stdbool.h>

#include "grid/mask.h"

typedef enum {
    SECRET_NONE,
    SECRET_MESSAGE, /* the letters along it spell a text */
    SECRET_WORDS,   /* coloured in, it shows a text */
    SECRET_PICTURE, /* or a silhouette */
} SecretKind;

/* One character of a message, as a reader counts them. */
typedef struct {
    const char *text;
    bool is_hidden; /* or else it is a space or a sign, which the solver is given */
} Grapheme;

/* What it points to is another's, and must outlive the recipe. */
typedef struct {
    SecretKind kind;
    uint32_t count; /* of the graphemes */
    const Grapheme *graphemes;
    const char *text;    /* of SECRET_WORDS */
    const Mask *picture; /* also of words that the alphabet lacks, which a font drew */
} Secret;

static inline bool secret_is_drawn(const Secret *secret)
{
    return secret->kind == SECRET_WORDS || secret->kind == SECRET_PICTURE;
}

/* The option that gives this kind. */
const char *secret_option(SecretKind kind);

uint32_t secret_count_hidden(const Secret *secret);

/* What a code holds of it: 30 bits, never all zero. The seed is mixed in, so two sheets that hide
 * one word have nothing in common to show for it. */
uint32_t secret_mark(const Secret *secret, uint32_t seed);

/* The secret that has this mark in `code`: a built-in picture, or else the one given. */
bool secret_find(const char *code, bool is_message, uint32_t mark, uint32_t seed,
                 const Secret *given, Secret *secret, Error *error);

#endif
