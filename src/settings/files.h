/* The files that a run writes. */
#ifndef SETTINGS_FILES_H
#define SETTINGS_FILES_H

#include "options/options.h"

typedef enum {
    DESTINATION_OUTPUT,
    DESTINATION_KEY,
    DESTINATION_COVER,
    DESTINATION_COUNT
} Destination;

typedef struct {
    const char *option; /* that names it */
    const char *name;   /* or NULL if the option was not given */
    bool splits;        /* the name holds a placeholder, and so asks for a file for each sheet */
    const struct Format *format; /* NULL if it is not written */
} FileChoice;

typedef struct {
    FileChoice to[DESTINATION_COUNT];
    bool characters; /* in JSON */
    bool pageless;   /* only mazes are written, so none can be too fine to print */
    Range pages;     /* from 0 for all of them */
    unsigned dpi, jobs;
    bool transparent;
    bool open, quiet;
} FileSettings;

OptionId destination_option(Destination destination);

/* The format that the file's ending, or else --format, asks for. */
const struct Format *files_format(const Options *options, Destination destination, Error *error);

/* With `only_mazes`, no file gets a format. */
bool files_resolve(const Options *options, bool only_mazes, FileSettings *files, Error *error);

#endif
