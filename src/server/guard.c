#include "server/guard.h"

#include <string.h>

#include "server/listener.h"

/* The Host header without its port, in lower case, or NULL if it is malformed. Any port will do, so
 * that a forwarded one works. */
static char *name_of(const char *host)
{
    const char *bracket = *host == '[' ? strchr(host, ']') : NULL;
    const char *port = strchrnul(bracket ? bracket : host, ':');
    if (*port && !g_ascii_string_to_unsigned(port + 1, 10, 1, G_MAXUINT16, NULL, NULL))
        return NULL;
    return g_ascii_strdown(host, port - host);
}

/* A site can point its own name at this machine, but the browser then sends that name. */
static bool is_direct(const Call *call, const char *name)
{
    static const char *const loopback[] = {"127.0.0.1", "localhost", "[::1]", NULL};
    g_autoptr(GInetAddress) own = socket_own_address(call->socket);
    g_autofree char *reached = own ? address_as_host(own) : NULL;
    return g_strv_contains(loopback, name) || g_strcmp0(name, reached) == 0;
}

static bool is_origin(const Call *call, const char *origin)
{
    return origin && g_ascii_strcasecmp(call->origin, origin) == 0;
}

/* An <img> on another site sends no Origin, yet could keep the server busy. A link from there to
 * the app does no harm. */
static bool is_own_site(const Call *call)
{
    return !call->fetch_site || g_str_equal(call->fetch_site, "same-origin") ||
           g_str_equal(call->fetch_site, "none") || g_str_equal(call->path, "/") || !*call->path;
}

bool guard_admit(const Call *call, Reply *reply)
{
    const Addresses *addresses = call->addresses;
    g_autofree char *name = call->host ? name_of(call->host) : NULL;
    const bool direct = name && is_direct(call, name);
    if (!name || !(direct || g_strcmp0(name, addresses->host) == 0))
        return reply_refuse(reply, STATUS_FORBIDDEN,
                            "this server answers only as localhost, by its IP address, or by the "
                            "name in its --public-url");

    g_autofree char *own = direct ? g_strconcat("http://", call->host, NULL) : NULL;
    if ((call->origin && !is_origin(call, own) && !is_origin(call, addresses->origin)) ||
        !is_own_site(call))
        return reply_refuse(reply, STATUS_FORBIDDEN, "this server answers only its own pages");
    return true;
}
