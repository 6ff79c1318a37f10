#include "server/listener.h"

#include <errno.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

static GInetSocketAddress *find_end(int socket, bool is_own)
{
    struct sockaddr_storage native;
    socklen_t size = sizeof native;
    if (is_own ? getsockname(socket, (struct sockaddr *)&native, &size)
               : getpeername(socket, (struct sockaddr *)&native, &size))
        return NULL;
    return G_INET_SOCKET_ADDRESS(g_socket_address_new_from_native(&native, size));
}

static GInetAddress *find_address(int socket, bool is_own)
{
    g_autoptr(GInetSocketAddress) end = find_end(socket, is_own);
    return end ? g_object_ref(g_inet_socket_address_get_address(end)) : NULL;
}

GInetAddress *socket_own_address(int socket)
{
    return find_address(socket, true);
}

GInetAddress *socket_peer_address(int socket)
{
    return find_address(socket, false);
}

static bool set_flag(int socket, int level, int flag, int value)
{
    return setsockopt(socket, level, flag, &value, sizeof value) == 0;
}

/* Whatever the system's default, :: takes IPv4 too. */
static bool start_listening(int socket, Addresses *addresses)
{
    g_autoptr(GSocketAddress) wanted =
        g_inet_socket_address_new(addresses->listen, addresses->port);
    struct sockaddr_storage native = {0};
    g_socket_address_to_native(wanted, &native, sizeof native, NULL);
    if (!set_flag(socket, SOL_SOCKET, SO_REUSEADDR, true) ||
        (native.ss_family == AF_INET6 && !set_flag(socket, IPPROTO_IPV6, IPV6_V6ONLY, false)) ||
        bind(socket, (struct sockaddr *)&native, g_socket_address_get_native_size(wanted)) ||
        listen(socket, SOMAXCONN))
        return false;

    g_autoptr(GInetSocketAddress) taken = find_end(socket, true);
    if (taken)
        addresses->port = g_inet_socket_address_get_port(taken);
    return taken;
}

static void explain(int failure, const Addresses *addresses, Error *error)
{
    g_autofree char *url = addresses_local_url(addresses);
    g_autofree char *address = g_inet_address_to_string(addresses->listen);
    if (failure == EADDRINUSE)
        error_system(error,
                     "port %u is in use; if mazepress is serving already, open %s, or else choose "
                     "another --port",
                     addresses->port, url);
    else if (failure == EADDRNOTAVAIL || failure == EAFNOSUPPORT)
        error_system(error, "%s is no address of this machine; give --listen one that is", address);
    else
        error_system(error, "cannot listen on port %u of %s: %s; choose another --port or --listen",
                     addresses->port, address, g_strerror(failure));
}

int listener_open(Addresses *addresses, Error *error)
{
    const int listener =
        socket(g_inet_address_get_family(addresses->listen), SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener >= 0 && start_listening(listener, addresses))
        return listener;
    explain(errno, addresses, error);
    if (listener >= 0)
        close(listener);
    return -1;
}
