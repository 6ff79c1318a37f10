/* What the words in a roster mean, in English, German, French and Spanish. */
#ifndef INPUT_ROSTER_WORDS_H
#define INPUT_ROSTER_WORDS_H

#include <stdbool.h>

typedef enum {
    HEADING_NONE,
    HEADING_PUPIL, /* a whole name */
    HEADING_NAME,  /* a whole name, or the half that no other column has */
    HEADING_FIRST,
    HEADING_LAST,
    HEADING_SECOND_LAST,
    HEADING_LEVEL,
    HEADING_GROUP,
    HEADING_OTHER, /* a usual heading that is of no use here */
    HEADING_COUNT,
} Heading;

Heading heading_of(const char *text);

static inline bool heading_names_pupil(Heading heading)
{
    return heading >= HEADING_PUPIL && heading <= HEADING_LAST;
}

/* Whether a person could be called this too, as with "Nom" or "Child". */
bool heading_is_also_name(const char *text);

/* Ignores case, accents, spaces and punctuation. */
bool heading_equal(const char *a, const char *b);

/* One for each sign that this is a title: a word such as "class" or "register", a number beside
 * such a word, a colon. One sign alone proves nothing, for people are called List and Klasse. */
int title_signs(const char *text);

/* As in "Total: 28". */
bool is_total(const char *text);

bool has_letter(const char *text);

#endif
