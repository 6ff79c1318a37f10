#include "server/addresses.h"

#include <string.h>

static GInetAddress *parse_address(const char *text)
{
    const size_t length = strlen(text);
    const bool has_brackets = text[0] == '[' && text[length - 1] == ']';
    g_autofree char *bare = has_brackets ? g_strndup(text + 1, length - 2) : g_strdup(text);
    return g_inet_address_new_from_string(name_equal(bare, "localhost") ? "127.0.0.1" : bare);
}

static bool read_listen(Addresses *addresses, const char *text, Error *error)
{
    addresses->listen = parse_address(text);
    return addresses->listen ||
           error_option(error, "listen",
                        "--listen is an IP address of this machine, such as 127.0.0.1 or ::1, not "
                        "\"%s\"; a port goes in --port, and a name in --public-url",
                        text);
}

static bool read_proxies(Addresses *addresses, const char *list, Error *error)
{
    addresses->proxies = g_ptr_array_new_with_free_func(g_object_unref);
    g_auto(GStrv) texts = g_strsplit(name_equal(list, "none") ? "" : list, ",", -1);
    for (char **text = texts; *text; text++) {
        GInetAddress *proxy = parse_address(g_strstrip(*text));
        if (!proxy)
            return error_option(error, "proxy",
                                "--proxy is a list of IP addresses, or none; \"%s\" is not one",
                                *text);
        g_ptr_array_add(addresses->proxies, proxy);
    }
    return true;
}

static bool is_plain_url(GUri *uri)
{
    const char *scheme = g_uri_get_scheme(uri), *host = g_uri_get_host(uri);
    return (g_str_equal(scheme, "http") || g_str_equal(scheme, "https")) && host && *host &&
           !strchr(host, ' ') && !g_uri_get_userinfo(uri) && !g_uri_get_query(uri) &&
           !g_uri_get_fragment(uri);
}

static bool read_public_url(Addresses *addresses, const char *text, Error *error)
{
    if (!*text)
        return true;
    g_autoptr(GUri) uri = g_uri_parse(text, G_URI_FLAGS_SCHEME_NORMALIZE, NULL);
    if (!uri || !is_plain_url(uri))
        return error_option(error, "public-url",
                            "--public-url is an address such as https://school.example/mazes/, "
                            "with no password, ? or #, not \"%s\"",
                            text);

    const char *scheme = g_uri_get_scheme(uri);
    const int port = g_uri_get_port(uri), usual_port = g_str_equal(scheme, "http") ? 80 : 443;
    g_autoptr(GInetAddress) number = g_inet_address_new_from_string(g_uri_get_host(uri));
    addresses->host = number ? address_as_host(number) : g_ascii_strdown(g_uri_get_host(uri), -1);
    addresses->origin = port < 0 || port == usual_port
                            ? g_strdup_printf("%s://%s", scheme, addresses->host)
                            : g_strdup_printf("%s://%s:%d", scheme, addresses->host, port);

    const char *path = g_uri_get_path(uri);
    addresses->folder = g_strndup(path, strlen(path) - g_str_has_suffix(path, "/"));
    g_autofree char *escaped =
        g_uri_escape_string(addresses->folder, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH, false);
    addresses->url = g_strconcat(addresses->origin, escaped, "/", NULL);
    return true;
}

bool addresses_read(Addresses *addresses, const Options *options, Error *error)
{
    addresses->port = options_number(options, OPTION_PORT);
    return (read_listen(addresses, options_text(options, OPTION_LISTEN), error) &&
            read_proxies(addresses, options_text(options, OPTION_PROXY), error) &&
            read_public_url(addresses, options_text(options, OPTION_PUBLIC_URL), error)) ||
           options_blame(options, error);
}

void addresses_clear(Addresses *addresses)
{
    g_clear_object(&addresses->listen);
    g_clear_pointer(&addresses->proxies, g_ptr_array_unref);
    g_free(addresses->url);
    g_free(addresses->origin);
    g_free(addresses->host);
    g_free(addresses->folder);
}

bool addresses_are_shared(const Addresses *addresses)
{
    return addresses->url || !g_inet_address_get_is_loopback(addresses->listen);
}

char *addresses_local_url(const Addresses *addresses)
{
    GInetAddress *listen = addresses->listen;
    g_autoptr(GInetAddress) loopback =
        g_inet_address_new_loopback(g_inet_address_get_family(listen));
    g_autofree char *host = address_as_host(g_inet_address_get_is_any(listen) ? loopback : listen);
    return g_strdup_printf("http://%s:%u/", host, addresses->port);
}

const char *addresses_within_folder(const Addresses *addresses, const char *path)
{
    if (!addresses->folder || !g_str_has_prefix(path, addresses->folder))
        return NULL;
    const char *rest = path + strlen(addresses->folder);
    return !*rest || *rest == '/' ? rest : NULL;
}

static bool is_proxy(const Addresses *addresses, GInetAddress *peer)
{
    for (guint i = 0; i < addresses->proxies->len; i++)
        if (g_inet_address_equal(addresses->proxies->pdata[i], peer))
            return true;
    return false;
}

char *addresses_name_client(const Addresses *addresses, GInetAddress *peer, const char *forwarded)
{
    if (!forwarded || !is_proxy(addresses, peer))
        return g_inet_address_to_string(peer);
    const char *comma = strrchr(forwarded, ',');
    g_autofree char *last = g_strdup(comma ? comma + 1 : forwarded);
    g_autoptr(GInetAddress) client = parse_address(g_strstrip(last));
    return g_inet_address_to_string(client ? client : peer);
}

char *address_as_host(GInetAddress *address)
{
    g_autofree char *text = g_inet_address_to_string(address);
    return strchr(text, ':') ? g_strdup_printf("[%s]", text) : g_steal_pointer(&text);
}
