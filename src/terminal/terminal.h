/* The two commands of the terminal game. */
#ifndef TERMINAL_TERMINAL_H
#define TERMINAL_TERMINAL_H

#include "settings/request.h"

/* Takes over the terminal until the player quits. A signal that ends the game is raised again
 * once the game is saved and the terminal restored. */
bool terminal_play(const Request *request, Error *error);

bool terminal_print_scores(const Request *request, Error *error);

#endif
