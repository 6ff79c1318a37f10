/* The words that a code holds only a fingerprint of. The page has already done to them what needs
 * Unicode's tables (templates/web/site/secrets.js). */
#ifndef SITE_GIVEN_H
#define SITE_GIVEN_H

#include "maze/code.h"

/* Each is empty if it was not typed. */
typedef struct {
    const char *mask_text;
    const char *reveal; /* in capitals */
    char *message;      /* a line for each grapheme, after a + if it is hidden or else a - */
} TypedWords;

enum { GIVEN_COUNT = 2 }; /* one for each kind of secret that is a text */

typedef struct {
    Given each[GIVEN_COUNT];
    Mask *mask;
    Grapheme *graphemes;
} GivenWords;

/* Cuts up the message, and points into the words. Clear `given` either way. */
bool given_read(TypedWords words, GivenWords *given, Error *error);
void given_clear(GivenWords *given);

#endif
