/* From an option's text to its value, with the lists and the files that it names. */
#ifndef OPTIONS_VALUE_READER_H
#define OPTIONS_VALUE_READER_H

#include "base/reporter.h"
#include "input/mask_shelf.h"
#include "options/picture_values.h"

/* What a set of options reads with, and keeps what it has read in. */
typedef struct {
    Options *options;
    Command command; /* or COMMAND_COUNT, for those that serve any */
    bool forbids_files;
    const char *first; /* what {first} stands for, or NULL for a stand-in */
    GStringChunk *strings;
    GPtrArray *lists;
    MaskShelf *masks;       /* read from users' files, and shared with derived options */
    PictureShelf *pictures; /* likewise */
    Reporter doubts;        /* hears what may have been misread */
} ValueReader;

bool value_read(const ValueReader *reader, const OptionSpec *spec, const IniEntry *entry,
                Value *value, Error *error);

/* For an encoding that is given after the files. */
bool value_reload_lessons(const ValueReader *reader, Value *value, Error *error);

#endif
