/* The commands that print, as run from a shell. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "settings/request.h"

/* On Ctrl-C it tidies up and then dies of the signal, so that a calling script stops too. */
bool print_run(const Request *request, Error *error);

#endif
