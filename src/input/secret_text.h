/* Reads what a user typed for a maze to hide. The secret points into `strings`, and into a block
 * that `blocks` is given to free, or a mask on the shelf. */
#ifndef INPUT_SECRET_TEXT_H
#define INPUT_SECRET_TEXT_H

#include <glib.h>

#include "input/mask_shelf.h"
#include "maze/secret.h"

bool secret_read_message(const char *typed, GStringChunk *strings, GPtrArray *blocks,
                         Secret *secret, Error *error);

/* Letter case and spacing make no difference. */
bool secret_read_words(const char *typed, GStringChunk *strings, MaskShelf *shelf, Secret *secret,
                       Error *error);

#endif
