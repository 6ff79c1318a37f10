/* The files of templates/, compiled into the program. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *path; /* below templates/, as in "sheets/kids.ini" */
    const char *data; /* followed by a NUL that `size` does not count */
    size_t size;
} Asset;

/* Sorted by path, and ended by an entry with no path. */
extern const Asset assets[];

/* NULL if there is no such file. */
const Asset *asset_find(const char *path);

#endif
