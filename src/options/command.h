/* The commands, which options are declared against. */
#ifndef OPTIONS_COMMAND_H
#define OPTIONS_COMMAND_H

#include <stddef.h>

typedef enum {
    COMMAND_SHEET,
    COMMAND_DAILY,
    COMMAND_REPRINT,
    COMMAND_ANSWER,
    COMMAND_BOOK,
    COMMAND_CLASS,
    COMMAND_PLAY,
    COMMAND_SCORES,
    COMMAND_SERVE,
    COMMAND_LIST,
    COMMAND_COUNT,
} Command;

typedef struct {
    const char *name;
    const char *arguments; /* as usage shows them */
    size_t fewest_arguments, most_arguments;
    const char *summary;
    const char *examples; /* one a line */
    const char *common;   /* the options that most people want, with spaces between; NULL for all */
} CommandSpec;

extern const CommandSpec commands[COMMAND_COUNT];

/* A NameList. */
const char *command_name(size_t index);

#endif
