/* Breaks a title into lines of even length, and sets it as large as its room allows. */
#ifndef COVER_HEADLINE_H
#define COVER_HEADLINE_H

#include "page/text.h"

typedef struct {
    GStrv lines;  /* free with g_strfreev() */
    double size;  /* at most the type's */
    double pitch; /* from one line to the next */
} Headline;

Headline headline_set(TextMeasurer *measurer, const char *text, Type type, Point room);

#endif
