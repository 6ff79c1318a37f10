/* The option table, which table.def fills. */
#ifndef OPTIONS_TABLE_H
#define OPTIONS_TABLE_H

#include "options/command.h"
#include "options/value.h"

typedef enum {
#define OPTION(id, ...) OPTION_##id,
#define WORDS OPTION
#define TEXT OPTION
#include "options/table.def"
#undef TEXT
#undef WORDS
#undef OPTION
    OPTION_TOTAL,
} OptionId;

enum { IN_CHAPTERS = 1U << COMMAND_COUNT };

extern const OptionSpec option_table[OPTION_TOTAL];

/* A NameList. */
const char *option_name(size_t index);

static inline bool option_serves(const OptionSpec *spec, Command command)
{
    return spec->commands & (1U << command);
}

static inline bool option_suits_chapter(const OptionSpec *spec)
{
    return spec->commands & IN_CHAPTERS;
}

#endif
