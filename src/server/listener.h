/* The socket that clients connect to. The HTTP library could open it, but would not say why it
 * failed. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "server/addresses.h"

/* The socket, or -1. A port of 0 becomes the free one that it got. */
int listener_open(Addresses *addresses, Error *error);

/* The two ends of a connection, which the caller releases. NULL once it is broken. */
GInetAddress *socket_own_address(int socket);
GInetAddress *socket_peer_address(int socket);

#endif
