/* The pupils of a class, from a list, a CSV file or a workbook as a school saved it. */
#ifndef INPUT_ROSTER_H
#define INPUT_ROSTER_H

#include "input/roster_options.h"
#include "input/spreadsheet.h"

typedef struct {
    const char *name;  /* to print: the preferred one, in its language's order */
    const char *given; /* what they are called; the whole name if that cannot be told */
    const char *group, *level, *lesson; /* as written, or "" */
    /* What their mazes are chosen by. A better way to print a name or a class leaves these alone.
     */
    const char *seed_name, *seed_group;
    uint32_t line;
} Pupil;

typedef struct {
    uint32_t number;              /* from 1, as the options take it */
    const char *heading, *sample; /* either may be "" */
    bool gives[FIELD_COUNT];
} RosterColumn;

typedef enum {
    LEFT_OUT_TITLE,  /* above the pupils */
    LEFT_OUT_REMARK, /* a total or a heading among them */
    LEFT_OUT_NAMELESS,
    LEFT_OUT_NOT_PUPIL, /* kept with `everyone` */
    LEFT_OUT_REPEATED,  /* a pupil who has an earlier row */
} LeftOutReason;

typedef struct {
    uint32_t line;
    LeftOutReason reason;
    const char *text; /* the name, or the row's first cell */
    const char *why;  /* in words; for one who is no pupil, their role or status */
} LeftOut;

typedef struct {
    Spreadsheet *sheet; /* holds the texts, and names the place of an error */
    GArray *pupils;     /* at least one, in the file's order */
    GArray *columns;    /* a RosterColumn for each that could be chosen */
    GArray *left_out;   /* a LeftOut for each row that could have been a pupil */
} Roster;

/* `source` names the file in messages. The reporter gets a note of what was read, and a warning
 * for whatever is in doubt. */
Roster *roster_decode(GBytes *bytes, const char *source, const RosterOptions *options,
                      const Reporter *reporter, Error *error);

/* The same from a file, or from standard input for "-". */
Roster *roster_read(const char *path, const RosterOptions *options, const Reporter *reporter,
                    Error *error);

void roster_destroy(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_destroy)

static inline Pupil *roster_pupil(const Roster *roster, size_t index)
{
    return &g_array_index(roster->pupils, Pupil, index);
}

#endif
