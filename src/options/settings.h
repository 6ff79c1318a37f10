/* Options that come from files: the user's config.ini, and templates. */
#ifndef OPTIONS_SETTINGS_H
#define OPTIONS_SETTINGS_H

#include "options/options.h"

/* Reads mazepress/config.ini under XDG_CONFIG_HOME, if there is one. */
bool settings_load_config(Options *options, Error *error);

/* The template that the options name, or else the command's usual one. */
const char *settings_template_name(const Options *options);
bool settings_load_template(Options *options, Error *error);

/* Checks the `version` key of a stored INI format against the newest that this program reads. */
bool settings_check_version(const char *value, int newest, Error *error);

#endif
