/* The short code printed beside a maze: its recipe, with check characters. */
#ifndef MAZE_CODE_H
#define MAZE_CODE_H

#include <stddef.h>

#include "maze/recipe.h"

enum { CODE_SIZE = 48 };

/* As in "7K3Q-F9XA-2MDR". */
void code_format(const Recipe *recipe, char code[CODE_SIZE]);

/* A code made with a user's mask needs the same one in `mask`; others ignore it. */
bool code_parse(const char *code, const Mask *mask, Recipe *recipe, Error *error);

/* What a user has given, of the things that a code holds only a fingerprint of. */
typedef struct {
    const Mask *mask;
    Secret secret;
    Lesson lesson;
} Given;

/* The same, with whichever of these the code needs. There is at least one. */
bool code_parse_among(const char *code, const Given *given, size_t count, Recipe *recipe,
                      Error *error);

#endif
