/* Breaks a title into lines of even length, and sets it as large as its room allows. */
#ifndef OUTPUT_HEADLINE_H
#define OUTPUT_HEADLINE_H

#include "output/typesetter.h"

typedef struct {
    GStrv lines;  /* free with g_strfreev() */
    double size;  /* at most the type's */
    double pitch; /* from one line to the next */
} Headline;

bool headline_set(Typesetter *typesetter, const char *text, Type type, Point room,
                  Headline *headline, Error *error);

#endif
