/* A look and the words that go with it. Each maze of a document has one. */
#ifndef SETTINGS_DESIGN_H
#define SETTINGS_DESIGN_H

#include "options/theme.h"
#include "page/look.h"

typedef enum {
#define OPTION(...)
#define WORDS(id, ...) WORD_##id,
#define TEXT WORDS
#include "options/table.def"
#undef TEXT
#undef WORDS
#undef OPTION
    /* These follow from the others. */
    WORD_ANSWERS_SUBTITLE,
    WORD_COVER_SUBTITLE,
    WORD_COUNT,
} WordId;

typedef struct Design {
    Look look;
    const Theme *theme;   /* or NULL */
    bool tells_story;     /* its instruction is about its own pictures, and goes beside each maze */
    bool has_stars;       /* for marks of a level, in place of dots */
    uint32_t title_rings; /* of the maze on a title page */
    /* With their placeholders still in them. Those that the command never prints are empty. */
    const char *words[WORD_COUNT];
    bool running_titles;
    bool has_story;               /* its instruction is a theme's line about its pair */
    bool has_own_instruction;     /* the user's, which takes the place of a lesson's */
    const struct Design *english; /* the same untranslated, if it is a chapter's; else NULL */
} Design;

/* How many designs the options' lists go through before they begin again. */
uint32_t design_count_turns(const Options *options);

Design design_resolve(const Options *options, uint32_t turn);

/* The same in a book's chapter, counted from 0. */
Design design_resolve_in(const Options *options, uint32_t turn, uint32_t chapter);

/* Whether any of its words holds a placeholder, such as "{name}". */
bool design_mentions(const Design *design, const char *placeholder);

#endif
