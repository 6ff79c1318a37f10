/* What one heading of a roster says of its column. */
#ifndef INPUT_ROSTER_HEADINGS_H
#define INPUT_ROSTER_HEADINGS_H

#include "input/roster_words.h"

typedef struct {
    Meaning meaning; /* below HEADING_COUNT */
    bool weak;       /* as "Legal name" or "Name (kana)", which give way to a plain "Name" */
    bool released;   /* a level or a class that release 1 knew */
} Heading;

Heading heading_read(const char *text);

static inline Meaning heading_of(const char *text)
{
    return heading_read(text).meaning;
}

static inline bool heading_names_pupil(Meaning heading)
{
    return heading >= HEADING_PUPIL && heading <= HEADING_LAST;
}

/* Whether it speaks of some level, as "Reading level" and "Lesestufe" do. */
bool heading_mentions_level(const char *text);

/* Whether it speaks of somebody's name that could be a pupil's, as "Player name" does, and
 * "Father's name" and "Team name" do not. */
bool heading_mentions_name(const char *text);

/* Whether a person could be called this too, as with "Nom" or "Child". */
bool heading_is_also_name(const char *text);

/* Ignores case, accents, spaces and punctuation. */
bool heading_equal(const char *a, const char *b);

#endif
