/* What the words in a roster mean. The words themselves are data, in templates/rosters. */
#ifndef INPUT_ROSTER_WORDS_H
#define INPUT_ROSTER_WORDS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define DIGITS "0123456789"

/* Each is a key of those files. */
typedef enum {
    HEADING_NONE,
    HEADING_PUPIL, /* a whole name */
    HEADING_NAME,  /* a whole name, or the half that no other column has */
    HEADING_FIRST,
    HEADING_PREFERRED, /* is printed in place of the first name */
    HEADING_NICKNAME,  /* stands in for a first name only where there is none */
    HEADING_LAST,
    HEADING_SECOND_LAST,
    HEADING_PREFERRED_LAST,
    HEADING_PARTICLE, /* the "van der" of a Dutch name */
    HEADING_LEVEL,
    HEADING_GROUP,
    HEADING_ID,  /* tells namesakes from one pupil on two rows */
    HEADING_LOG, /* shows that a row is an event, so that names recur */
    HEADING_ROLE,
    HEADING_STATUS,
    HEADING_STATUS_CODE, /* above 0 for those who have left */
    HEADING_ACTIVE,      /* yes or no */
    HEADING_LEAVING,     /* filled in for those who have left */
    HEADING_OTHER,       /* a usual heading that is of no use here */
    HEADING_COUNT,

    /* Words within headings */
    WORD_WHOSE = HEADING_COUNT, /* as in "Student's first name" */
    WORD_LEGAL,                 /* the same, but gives way to a column without it */
    WORD_FILLER,                /* counts for nothing beside either */
    WORD_MAZE,                  /* beside "level", shows that it is ours */
    WORD_THING,                 /* beside "name", shows that it is no pupil's */
    WORD_FAMILY_FIRST,          /* a heading of a language that puts the last name first */
    WORD_RELEASED,              /* see templates/rosters/released.txt */
    WORD_RELEASED_WHOSE,
    WORD_ALSO_NAME, /* a heading that a person could be called too */

    /* What cells hold */
    WORD_PUPIL_ROLE,
    WORD_ADULT_ROLE,
    WORD_GONE,  /* the status of one who has left */
    WORD_NO,    /* or nothing */
    WORD_VALUE, /* any other that is no name */
    WORD_TEST,  /* the name of a platform's test student */

    /* Words of lines that are no pupils */
    WORD_TITLE,
    WORD_TOTAL,  /* nobody is called one of these... */
    WORD_REPORT, /* ...nor only several of these and of the title words */
    WORD_GREETING,
    WORD_COLLECTIVE,        /* begins or ends a group's name, as in "Red Team" */
    WORD_COLLECTIVE_ENDING, /* the same where words run together */
    WORD_HONORIFIC,
    MEANING_COUNT,
} Meaning;

/* A bit for each meaning. */
typedef uint64_t Meanings;
#define MEANS(meaning) ((Meanings)1 << (meaning))

/* Letters and digits in lower case, without accents, and with `gap` for anything else. */
char *words_fold(const char *text, const char *gap);

/* The folded words of a text, none of them empty. */
GStrv words_split(const char *text);

/* Of a word or phrase that is folded already, without gaps. */
Meanings folded_meanings(const char *folded);

/* Of a text as a whole. */
Meanings text_meanings(const char *text);

static inline bool text_means(const char *text, Meaning meaning)
{
    return text_meanings(text) & MEANS(meaning);
}

bool has_letter(const char *text);

#endif
