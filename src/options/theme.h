/* A theme: a folder of pictures, with a theme.ini that pairs them and gives looks to go with them.
 * It never changes once it is read. */
#ifndef OPTIONS_THEME_H
#define OPTIONS_THEME_H

#include "options/options.h"

/* Who goes through a maze, and where to. Words that the file does not give are NULL. */
typedef struct {
    char *key; /* its section's name, by which translations know it */
    const Picture *start, *finish;
    char *story, *start_name, *finish_name;
} Pair;

typedef struct Theme {
    char *name;
    bool is_built_in;
    /* What it sets. Its own have ORIGIN_TEMPLATE, and those common to all themes ORIGIN_CONFIG. */
    Options *values;
    GArray *pairs; /* at least one */
    Border border;
    const Picture *backdrop; /* for a cover, or NULL */
} Theme;

/* Both take over `values`, which start with nothing set. */
Theme *theme_read_built_in(const char *name, Options *values, Error *error);

/* `path` is the folder, or its INI file. With no such file, its pictures pair up by name. */
Theme *theme_read_folder(const char *path, Options *values, Error *error);

void theme_destroy(Theme *theme);

/* They begin again after the last. */
static inline const Pair *theme_pair(const Theme *theme, size_t index)
{
    return &g_array_index(theme->pairs, Pair, index % theme->pairs->len);
}

#endif
