/* `mazepress serve`: the print studio and the game, for browsers. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "settings/request.h"

/* Prints its address, then serves until SIGINT or SIGTERM. */
bool server_run(const Request *request, Error *error);

#endif
