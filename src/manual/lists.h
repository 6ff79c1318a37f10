/* What the man page and the completions ask of the tables. Free each string with g_free(). */
#ifndef MANUAL_LISTS_H
#define MANUAL_LISTS_H

#include <glib.h>

#include "options/table.h"

char *join_names(NameList names, const char *separator);

/* The commands that take an option. */
char *join_commands(const OptionSpec *spec, const char *separator);

/* As in "--output|-o". */
char *join_spellings(const OptionSpec *spec, const char *separator);

/* Every spelling of every option that is followed by a value. */
char *join_valued_options(const char *separator);

bool option_takes_file(const OptionSpec *spec);
bool command_takes_file(const CommandSpec *command);

/* A printed word has no help, so its default stands for it. */
static inline const char *option_summary(const OptionSpec *spec)
{
    return spec->help ? spec->help : spec->fallback;
}

#endif
