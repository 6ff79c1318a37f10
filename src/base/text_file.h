/* Reading text files however they were saved. */
#ifndef BASE_TEXT_FILE_H
#define BASE_TEXT_FILE_H

#include "base/reporter.h"
#include "base/user_file.h"

typedef struct {
    const char *name;         /* for a warning */
    const char *encoding;     /* by its iconv name; NULL or "" to detect it */
    const Reporter *reporter; /* is warned where the encoding is a doubtful guess */
} TextSource;

/* Whether iconv knows this name. */
bool encoding_check(const char *encoding, Error *error);

/* Text with any line ending, as UTF-8 with "\n" alone. What is plainly Unicode is read as that
 * whatever encoding is given, since one run may read files of both kinds. Binary data is refused.
 * Free the result with g_free(). */
char *text_decode_as(const void *bytes, size_t size, const TextSource *source, Error *error);

/* The same for what has no words to detect an encoding by: Unicode, or else Windows-1252. */
char *text_decode(const void *bytes, size_t size, Error *error);

/* Reads and decodes a file within LIMIT_FILE_BYTES. Errors name the file. */
char *text_file_read_as(const char *path, const char *encoding, const Reporter *reporter,
                        Error *error);

/* The same, for a file that no --encoding applies to. It is refused if its encoding is unclear. */
char *text_file_read(const char *path, Error *error);

#endif
