/* The command line, by the GNU conventions. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "options/options.h"

typedef struct {
    Options *options;
    GPtrArray *operands; /* after the command's name */
    bool names_command;
    bool wants_help, wants_all_help, wants_version;
} Arguments;

/* Clear the result either way. */
bool arguments_parse(char **words, Arguments *arguments, Error *error);
void arguments_clear(Arguments *arguments);

#endif
