/* INI text: templates, book files, printer rules and the user's settings. */
#ifndef BASE_INI_FILE_H
#define BASE_INI_FILE_H

#include "base/error.h"

typedef struct {
    const char *file; /* its name, for messages */
    int line;
    const char *section; /* "" before the first */
    const char *key;     /* lower case, with dashes for spaces; NULL on a section's own line */
    const char *value;   /* trimmed, and without quotes that enclose all of it */
} IniEntry;

typedef bool (*IniVisitor)(void *context, const IniEntry *entry, Error *error);

/* Visits each section heading and each key of decoded text, in order. A key repeated within a
 * section is refused. Every error, the visitor's too, is given the file and the line. */
bool ini_visit(const char *text, const char *file, IniVisitor visitor, void *context, Error *error);

/* Refuses the value of a "version" key that is newer than `newest`. */
bool ini_check_version(const char *value, int newest, Error *error);

#endif
