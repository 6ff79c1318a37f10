/* The files that a run has read, so that it writes over none of them.
 *
 * file_read() notes each file that it opens in every record that is being kept on its thread. So a
 * reader has nothing to do but use it, and no list of the options that name files can fall behind.
 */
#ifndef BASE_INPUTS_H
#define BASE_INPUTS_H

#include <glib.h>
#include <stdbool.h>

typedef struct Inputs {
    GHashTable *paths; /* or NULL, while there are none */
    struct Inputs *outer;
} Inputs;

/* Declares a record, and keeps it until the end of the block. */
#define RECORD_INPUTS(name)                                                                        \
    __attribute__((cleanup(inputs_end))) Inputs name;                                              \
    inputs_begin(&(name))

void inputs_begin(Inputs *inputs);
void inputs_end(Inputs *inputs);

/* "-" is standard input, which may come from a file. */
void inputs_note(const char *path);

/* Notes again the `paths` of a record that has ended, for a run that is set up in several calls. */
void inputs_note_all(GHashTable *paths);

/* Whether any record holds this file, by whatever name or link. "-" is standard output. */
bool inputs_include(const char *path);

#endif
