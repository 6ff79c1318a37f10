/* Reading text files however they were saved. */
#ifndef BASE_TEXT_FILE_H
#define BASE_TEXT_FILE_H

#include <glib.h>

#include "base/error.h"

/* The whole of a file, or of standard input for "-". One over `limit` bytes is refused. */
GBytes *file_read(const char *path, size_t limit, Error *error);

/* Whether a file's first bytes are these, which tell its kind. */
bool file_has_signature(const void *bytes, size_t size, const char *signature);

/* UTF-8, UTF-16 or Windows-1252, with or without a byte order mark and with any line ending,
 * as UTF-8 with "\n" alone. Binary data is refused. Free the result with g_free(). */
char *text_decode(const void *bytes, size_t size, Error *error);

/* Both steps, for a file within LIMIT_FILE_BYTES. Errors name the file. */
char *text_file_read(const char *path, Error *error);

#endif
