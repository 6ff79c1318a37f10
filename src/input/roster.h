/* The pupils of a class, from a list, a CSV file or a workbook as a school saved it. */
#ifndef INPUT_ROSTER_H
#define INPUT_ROSTER_H

#include "input/spreadsheet.h"

typedef struct {
    const char *name;
    const char *group, *level; /* as written, or "" */
    uint32_t line;
} Pupil;

typedef struct {
    Spreadsheet *sheet; /* holds the texts, and names the place of an error */
    GArray *pupils;     /* at least one, in the file's order */
} Roster;

/* `source` names the file in messages. `name_column` is "" to go by the headings, or else a
 * heading, a number or a letter, or several with commas between. A row that is left out and could
 * have been a pupil gets a warning. */
Roster *roster_decode(GBytes *bytes, const char *source, const char *name_column,
                      const Reporter *reporter, Error *error);

/* The same from a file, or from standard input for "-". */
Roster *roster_read(const char *path, const char *name_column, const Reporter *reporter,
                    Error *error);

void roster_destroy(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_destroy)

static inline Pupil *roster_pupil(const Roster *roster, size_t index)
{
    return &g_array_index(roster->pupils, Pupil, index);
}

#endif
