/* Runs the decoder (src/decoder) in a process of its own, and ends it at the limits. */
#ifndef INPUT_PICTURE_PROCESS_H
#define INPUT_PICTURE_PROCESS_H

#include "input/picture_protocol.h"

/* The content of the reply. The caller checks its form. */
GBytes *picture_process_run(const DecoderRequest *request, GBytes *picture, Error *error);

#endif
