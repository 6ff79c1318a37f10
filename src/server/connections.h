/* Who holds each connection, and what it costs, so that no client can take all the room.
 *
 * A full server still takes a newcomer. To make room, the client with the most connections
 * loses one that no work is being done for: an idle one, or else one that is slow to send or read.
 */
#ifndef SERVER_CONNECTIONS_H
#define SERVER_CONNECTIONS_H

#include <glib.h>
#include <stdbool.h>

typedef struct Connections Connections;
typedef struct Connection Connection;

Connections *connections_create(void);

/* Once all are removed. */
void connections_destroy(Connections *connections);

/* Waits until no request is under way, but no longer than `patience`. */
void connections_await_rest(Connections *connections, GTimeSpan patience);

/* The socket must stay open until the connection is removed. `client` is any name for its holder.
 */
Connection *connections_add(Connections *connections, int socket, const char *client);
void connection_remove(Connection *connection);

/* Each request on a proxy's connection may be another client's. Its end frees all that it held. */
void connection_begin_request(Connection *connection, const char *client);
void connection_end_request(Connection *connection);

/* Each is false if the client would have more than its share. */
bool connection_hold(Connection *connection, size_t bytes);
bool connection_begin_work(Connection *connection);
void connection_end_work(Connection *connection);

/* The same for all of one client's requests, and good until this one ends. */
const void *connection_client(const Connection *connection);

#endif
