/* The one way in for a user's files and folders. */
#ifndef BASE_USER_FILE_H
#define BASE_USER_FILE_H

#include <glib.h>

#include "base/error.h"

/* The whole of a file, or of standard input for "-". One over `limit` bytes is refused. */
GBytes *file_read(const char *path, size_t limit, Error *error);

/* These see a bundle's files too (base/bundle.h), as file_read() does. */
bool file_exists(const char *path);
bool file_is_folder(const char *path);
GStrv folder_list(const char *path); /* empty if it cannot be read */

/* Whether a file's first bytes are these, which tell its kind. */
bool file_has_signature(const void *bytes, size_t size, const char *signature);

#endif
