/* Tells a frame for a page from any other picture. */
#ifndef PICTURE_WINDOW_H
#define PICTURE_WINDOW_H

#include "base/error.h"
#include "base/geometry.h"

/* The blank middle of the picture in this file, in shares of its trimmed width and height. It is
 * empty unless the picture has about a page's shape and is mostly that. */
bool window_find(const char *path, Box *window, Error *error);

#endif
