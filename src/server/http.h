/* Speaks HTTP on the loopback address, with a thread for each connection. */
#ifndef SERVER_HTTP_H
#define SERVER_HTTP_H

#include "server/message.h"

typedef struct Http Http;

/* Fills in the reply. It is called on many threads at once, and may take its time. */
typedef void (*HttpHandler)(void *context, const Call *call, Reply *reply);

/* Takes the port, or any free one for 0. Clients can connect, but wait until http_start(). */
Http *http_create(unsigned port, Error *error);
unsigned http_port(const Http *http);

bool http_start(Http *http, HttpHandler handler, void *context, Error *error);

/* Hangs up on every client, and waits for their handlers. */
void http_destroy(Http *http);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Http, http_destroy)

#endif
