/* --help, from the option table. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "options/table.h"

/* With `overview`, the list of commands too. Without `all`, only the common options. */
void help_print(Command command, bool overview, bool all);

/* An option's help with its choices and its default. Free it with g_free(). */
char *help_describe(const OptionSpec *spec);

#endif
