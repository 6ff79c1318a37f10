/* Matching what a person typed against a list of names. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stddef.h>

#include "base/error.h"

/* Gives the name at an index, or NULL at the end. */
typedef const char *(*NameList)(size_t index);

/* Ignores letter case, and takes spaces and underscores as dashes. */
bool name_equal(const char *a, const char *b);

/* The index of `typed`, or -1. */
int names_index(NameList names, const char *typed);

/* The name that `typed` is most likely a slip for, or NULL. */
const char *names_nearest(NameList names, const char *typed);

/* As in "red, green or blue". Free it with g_free(). */
char *names_join(NameList names);

/* Like names_index(), but the error reads: unknown shape "cirle"; did you mean "circle"? */
int names_find(NameList names, const char *what, const char *typed, Error *error);

#endif
