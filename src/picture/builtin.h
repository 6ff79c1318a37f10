/* The pictures of templates/art and templates/themes, each named after its file. Safe on any
 * thread. */
#ifndef PICTURE_BUILTIN_H
#define PICTURE_BUILTIN_H

#include "page/picture.h"

/* A NameList, in alphabetical order. */
const char *builtin_picture_name(size_t index);

/* NULL if there is none of that name. It lives for ever. */
const Picture *builtin_picture(const char *name);

#endif
