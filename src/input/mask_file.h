/* A user's picture or text drawing, as a silhouette. */
#ifndef INPUT_MASK_FILE_H
#define INPUT_MASK_FILE_H

#include <stddef.h>

#include "grid/mask.h"

/* PNG, JPEG, SVG or text, told apart by content. */
Mask *mask_decode(const void *bytes, size_t size, Error *error);

/* The same from a file, which errors name. `encoding` is of text that is not Unicode; NULL or ""
 * stands for Windows-1252. */
Mask *mask_read(const char *path, const char *encoding, Error *error);

#endif
