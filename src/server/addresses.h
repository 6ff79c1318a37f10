/* Where the server listens, what people call it, and which proxies stand in front of it. */
#ifndef SERVER_ADDRESSES_H
#define SERVER_ADDRESSES_H

#include <gio/gio.h>

#include "options/options.h"

typedef struct {
    GInetAddress *listen;
    unsigned port;
    GPtrArray *proxies; /* of GInetAddress */

    /* The parts of --public-url, or NULL, as a browser would spell them. */
    char *url;    /* https://school.example:8443/our%20mazes/ */
    char *origin; /* https://school.example:8443 */
    char *host;   /* school.example */
    char *folder; /* /our mazes */
} Addresses;

/* `addresses` starts at zero, and must be cleared even after a failure. */
bool addresses_read(Addresses *addresses, const Options *options, Error *error);
void addresses_clear(Addresses *addresses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Addresses, addresses_clear)

/* Whether people on other machines are meant to use the server. */
bool addresses_are_shared(const Addresses *addresses);

/* The URL at which this machine reaches the server. */
char *addresses_local_url(const Addresses *addresses);

/* What follows the public folder in a path, which may be "". NULL if the path is not in it. */
const char *addresses_within_folder(const Addresses *addresses, const char *path);

/* Who is asking: the peer, or if that is a proxy, the last address in its X-Forwarded-For, which
 * is the one that the proxy wrote itself. `forwarded` may be NULL. */
char *addresses_name_client(const Addresses *addresses, GInetAddress *peer, const char *forwarded);

/* As a URL or a Host header has it: IPv6 goes in brackets. */
char *address_as_host(GInetAddress *address);

#endif
