/* Saves the maze being played as a sheet to print. */
#ifndef TERMINAL_PRINTOUT_H
#define TERMINAL_PRINTOUT_H

#include "options/options.h"

/* As `mazepress reprint` would, on the paper that `playing` names. Either mask may be NULL.
 * Returns the name of the new file; free it with g_free(). */
char *printout_save(const Options *playing, const char *code, const char *mask_file,
                    const char *mask_text, const char *reveal, Error *error);

#endif
