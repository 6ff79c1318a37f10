/* The catalogue's themes, pictures, borders and inks. Each *_name function is a NameList. */
#ifndef OPTIONS_PICTURE_NAMES_H
#define OPTIONS_PICTURE_NAMES_H

#include <stddef.h>

const char *theme_name(size_t index);
const char *border_name(size_t index); /* each BorderKind with no picture, and then the themes' */
const char *ink_name(size_t index);

/* One line. Free it with g_free(). */
char *picture_describe(size_t index);
char *border_describe(size_t index);

#endif
