/* What the user says about how to read a roster. */
#ifndef INPUT_ROSTER_OPTIONS_H
#define INPUT_ROSTER_OPTIONS_H

#include <stdbool.h>
#include <strings.h>

/* What a pupil's row can give. A new one needs a row in field_rules and a member of Pupil. */
typedef enum { FIELD_NAME, FIELD_LEVEL, FIELD_GROUP, FIELD_LESSON, FIELD_COUNT } FieldKind;

/* A text that is NULL or "" leaves the matter to the reader. */
typedef struct {
    /* A heading, a number or a letter, or several with commas between; or "none". */
    const char *columns[FIELD_COUNT];
    const char *encoding;
    bool everyone; /* keep staff, guardians and those who have left */
    unsigned most; /* pupils; 0 for LIMIT_PUPILS */
} RosterOptions;

static inline const char *roster_choice(const RosterOptions *options, FieldKind kind)
{
    return options->columns[kind] ? options->columns[kind] : "";
}

static inline bool choice_is_none(const char *choice)
{
    return strcasecmp(choice, "none") == 0;
}

#endif
