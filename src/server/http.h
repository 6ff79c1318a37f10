/* Speaks HTTP, with a thread for each connection. */
#ifndef SERVER_HTTP_H
#define SERVER_HTTP_H

#include "server/message.h"

typedef struct Http Http;

/* Fills in the reply. It is called on many threads at once, and may take its time. */
typedef void (*HttpHandler)(void *context, const Call *call, Reply *reply);

/* Takes the port, and fills it in if it was 0. Clients can connect, but wait until http_start(). */
Http *http_create(Addresses *addresses, Error *error);

bool http_start(Http *http, HttpHandler handler, void *context, Error *error);

/* Takes no more connections, and waits up to `patience` for the requests under way. */
void http_drain(Http *http, GTimeSpan patience);

/* Hangs up on every client, and waits for their handlers. */
void http_destroy(Http *http);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Http, http_destroy)

#endif
