#include "server/guard.h"

#include <string.h>

/* A site can point its own name at this machine, but the browser then sends that name. Any port
 * will do, so that a forwarded one works. */
static bool is_loopback(const char *host)
{
    const size_t name_length = strcspn(host, ":");
    const char *port = host + name_length;
    g_autofree char *name = g_ascii_strdown(host, name_length);
    return (g_str_equal(name, "127.0.0.1") || g_str_equal(name, "localhost")) &&
           (!*port || g_ascii_string_to_unsigned(port + 1, 10, 1, G_MAXUINT16, NULL, NULL));
}

static bool is_own_origin(const Call *call)
{
    g_autofree char *own = g_strconcat("http://", call->host, NULL);
    return !call->origin || g_ascii_strcasecmp(call->origin, own) == 0;
}

/* An <img> on another site sends no Origin, yet could keep the server busy. A link from there to
 * the app does no harm. */
static bool is_own_site(const Call *call)
{
    return !call->fetch_site || g_str_equal(call->fetch_site, "same-origin") ||
           g_str_equal(call->fetch_site, "none") || g_str_equal(call->path, "/");
}

bool guard_admit(const Call *call, Reply *reply)
{
    if (!call->host || !is_loopback(call->host))
        return reply_refuse(reply, STATUS_FORBIDDEN,
                            "this server answers only as 127.0.0.1 or localhost");
    if (!is_own_origin(call) || !is_own_site(call))
        return reply_refuse(reply, STATUS_FORBIDDEN, "this server answers only its own pages");
    return true;
}
