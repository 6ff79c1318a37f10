/* What the words in a roster mean, in English, German, French and Spanish. */
#ifndef INPUT_ROSTER_WORDS_H
#define INPUT_ROSTER_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"

typedef enum {
    HEADING_NONE,
    HEADING_PUPIL, /* a whole name */
    HEADING_NAME,  /* a whole name, or the half that no other column has */
    HEADING_FIRST,
    HEADING_CALLED, /* stands in for a first name where there is none */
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

/* What a report says between its pupils: "Total: 28", "Class 4B", "Page 1 of 2", "#N/A". A word
 * that could also be a name counts only among `fewest_words` of its kind. */
bool is_remark(const char *text, unsigned fewest_words);

/* The length of "12. ", "3)", "4 - " or a bullet at the start of a text, or 0. */
size_t list_mark_size(const char *text);

bool has_letter(const char *text);

#endif
