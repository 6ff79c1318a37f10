/* A file that gets its name only once it is whole. Where the system allows, it has no name at all
 * until then, so even a killed process leaves nothing behind. */
#ifndef BASE_DRAFT_FILE_H
#define BASE_DRAFT_FILE_H

#include <stdbool.h>

typedef struct {
    int descriptor;
    char *target;    /* with links followed; NULL for a device, a pipe or a descriptor */
    char *temporary; /* its name so far, or NULL */
} DraftFile;

/* These return 0 or an errno value. "-" is standard output. Close the draft either way. */
int draft_file_open(DraftFile *draft, const char *path);
int draft_file_publish(DraftFile *draft, bool replace);

void draft_file_close(DraftFile *draft);

#endif
