/* Telling which of the encodings from before Unicode a text is in. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

#define ENCODING_WESTERN "windows-1252"

typedef struct {
    char name[32];     /* for iconv */
    const char *rival; /* another that is about as likely, or NULL */
    bool sure;
} EncodingGuess;

/* Windows-1252, unless that spells the words as no language would. */
EncodingGuess encoding_guess(const char *bytes, size_t size);

#endif
