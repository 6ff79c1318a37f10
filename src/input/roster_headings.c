#include "input/roster_headings.h"

#include <string.h>

enum { LONGEST_HEADING = 120 };

static const Meanings any_heading = MEANS(HEADING_COUNT) - 1;

static Heading look_up(const char *folded)
{
    const Meanings meanings = folded_meanings(folded);
    Meaning meaning = meanings & any_heading ? HEADING_PUPIL : HEADING_NONE;
    while (meaning && !(meanings & MEANS(meaning)))
        meaning++;
    return (Heading){meaning, false, meanings & MEANS(WORD_RELEASED)};
}

/* A heading with one of these meanings run on before or after it, as in "StudentName". */
static Heading look_up_compound(const char *folded, Meanings wanted)
{
    for (const char *cut = folded; *cut; cut = g_utf8_next_char(cut)) {
        g_autofree char *start = g_strndup(folded, cut - folded);
        const char *const halves[] = {start, cut};
        for (size_t i = 0; i < 2; i++) {
            const Meanings extra = strlen(halves[i]) > 3 ? folded_meanings(halves[i]) & wanted : 0;
            Heading heading = extra ? look_up(halves[1 - i]) : (Heading){0};
            if (!heading.meaning)
                continue;
            heading.weak = extra & MEANS(WORD_LEGAL);
            heading.released &= (extra & MEANS(WORD_RELEASED_WHOSE)) != 0;
            return heading;
        }
    }
    return (Heading){0};
}

/* "Student's legal first name" is a first name. */
static Heading look_up_owned(GStrv words)
{
    const Meanings owner = MEANS(WORD_WHOSE) | MEANS(WORD_LEGAL);
    g_autoptr(GString) rest = g_string_new(NULL);
    Meanings dropped = 0;
    for (char **word = words; *word; word++) {
        const Meanings meanings = folded_meanings(*word) & (owner | MEANS(WORD_FILLER));
        dropped |= meanings;
        if (!meanings)
            g_string_append(rest, *word);
    }
    const Meaning meaning = dropped & owner ? look_up(rest->str).meaning : HEADING_NONE;
    return (Heading){.meaning = meaning, .weak = true};
}

/* "Puzzle level" and "Level 1-10" can only be ours. "Level 2" is a pupil's stage or a title. */
static bool is_maze_level(GStrv words, const char *folded)
{
    size_t levels = 0, numbers = 0;
    for (char **word = words; *word; word++) {
        const Meanings meanings = folded_meanings(*word);
        if (meanings & MEANS(HEADING_LEVEL))
            levels++;
        else if (!(*word)[strspn(*word, DIGITS)])
            numbers++;
        else if (!(meanings & (MEANS(WORD_MAZE) | MEANS(WORD_FILLER) | MEANS(WORD_WHOSE))))
            return look_up_compound(folded, MEANS(WORD_MAZE)).meaning == HEADING_LEVEL;
    }
    return levels > 0 && numbers != 1;
}

static Heading read_phrase(const char *text, size_t size)
{
    if (size > LONGEST_HEADING)
        return (Heading){0};
    g_autofree char *phrase = g_strndup(text, size);
    g_auto(GStrv) words = words_split(phrase);
    g_autofree char *folded = g_strjoinv("", words);
    Heading heading = look_up(folded);
    if (!heading.meaning)
        heading = look_up_compound(folded, MEANS(WORD_WHOSE) | MEANS(WORD_LEGAL) |
                                               MEANS(WORD_RELEASED_WHOSE));
    if (!heading.meaning)
        heading = look_up_owned(words);
    if (!heading.meaning && is_maze_level(words, folded))
        heading = (Heading){.meaning = HEADING_LEVEL};
    return heading;
}

/* One that is written twice, as in "Name / Nombre" or "姓名 Name". */
static Heading read_bilingual(const char *text)
{
    for (const char *cut = text; (cut = strpbrk(cut, "/ ")); cut++) {
        const Meaning first = read_phrase(text, cut - text).meaning;
        const Meaning second = first ? read_phrase(cut, strlen(cut)).meaning : HEADING_NONE;
        if (second && (first == second || (first <= HEADING_NAME && second <= HEADING_NAME)))
            return (Heading){.meaning = MIN(first, second), .weak = true};
    }
    return (Heading){0};
}

Heading heading_read(const char *text)
{
    Heading heading = read_phrase(text, strlen(text));
    if (heading.meaning)
        return heading;
    /* As in "Level (1-10)" and "First Name [Required]". */
    const char *aside = strpbrk(text, "([");
    aside = aside ? aside : strstr(text, "（");
    if (!aside)
        return strlen(text) > LONGEST_HEADING ? heading : read_bilingual(text);
    heading = read_phrase(text, aside - text);
    heading.weak = true;
    heading.released &= *aside == '(';
    return heading;
}

bool heading_mentions_level(const char *text)
{
    enum { SHORTEST_ENDING = 5 };
    g_auto(GStrv) words = words_split(text);
    for (char **word = words; *word; word++)
        for (const char *end = *word; end == *word || strlen(end) >= SHORTEST_ENDING;
             end = g_utf8_next_char(end))
            if (folded_meanings(end) & MEANS(HEADING_LEVEL))
                return true;
    return false;
}

bool heading_mentions_name(const char *text)
{
    enum { SHORTEST_WORD = 4 }; /* shorter ones are parts of names too */
    const Meanings other = MEANS(WORD_ADULT_ROLE) | MEANS(WORD_COLLECTIVE) | MEANS(WORD_THING);
    g_auto(GStrv) words = words_split(text);
    bool mentions = false;
    for (char **word = words; *word; word++) {
        const Meanings meanings = folded_meanings(*word);
        if (meanings & other)
            return false;
        mentions |= (meanings & MEANS(HEADING_NAME)) && !(meanings & MEANS(WORD_ALSO_NAME)) &&
                    strlen(*word) >= SHORTEST_WORD;
    }
    return mentions;
}

bool heading_is_also_name(const char *text)
{
    return text_means(text, WORD_ALSO_NAME) && !strchr(text, ':');
}

bool heading_equal(const char *a, const char *b)
{
    g_autofree char *folded_a = words_fold(a, ""), *folded_b = words_fold(b, "");
    return *folded_a ? strcmp(folded_a, folded_b) == 0 : strcmp(a, b) == 0;
}
