/* Options that come from files: the user's config.ini, and templates. */
#ifndef OPTIONS_OPTION_FILES_H
#define OPTIONS_OPTION_FILES_H

#include "base/reporter.h"
#include "options/options.h"

/* Any text file that a run reads, by its --encoding. Free the result with g_free(). */
char *options_read_text(const Options *options, const char *path, const Reporter *reporter,
                        Error *error);

/* Reads mazepress/config.ini under XDG_CONFIG_HOME, if there is one. */
bool options_load_config(Options *options, Error *error);

bool options_load_template(Options *options, const Reporter *reporter, Error *error);

/* A Reporter's `warn`, with the options for its context: it keeps a warning about config.ini. */
void options_doubt_config(void *context, const char *message);

/* Warns of what may have been misread in the files that gave or were named by the options, but for
 * what they took over from `parent`, which may be NULL. */
void options_report_doubts(const Options *options, const Options *parent, const Reporter *reporter);

#endif
