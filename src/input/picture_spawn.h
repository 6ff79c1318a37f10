/* Starts and ends the decoder's process. */
#ifndef INPUT_PICTURE_SPAWN_H
#define INPUT_PICTURE_SPAWN_H

#include <stddef.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    pid_t pid;
    int socket; /* its standard input and output */
} Decoder;

/* The executable, which the build links first and then compiles in. */
extern const unsigned char decoder_program[];
extern const size_t decoder_program_size;

bool decoder_start(Decoder *decoder, Error *error);

/* The bytes of memory that it has in use. */
size_t decoder_memory(const Decoder *decoder);

/* Kills it unless it has `ended`. Returns its status as waitpid() gives it, or 0 where the calling
 * program collects or ignores its children itself. */
int decoder_finish(Decoder *decoder, bool ended);

#endif
