#include "settings/link.h"

#include <string.h>

#include "maze/code.h"
#include "page/qr_code.h"

enum { LONGEST_URL = 200 }; /* whose code is about an inch wide */

static const char EXAMPLE[] = "https://example.org/mazes/";
static const char URL_SIGNS[] =
    G_URI_RESERVED_CHARS_GENERIC_DELIMITERS G_URI_RESERVED_CHARS_SUBCOMPONENT_DELIMITERS "%";

static bool check_scheme(const char *url, Error *error)
{
    if (!g_ascii_strncasecmp(url, "https://", strlen("https://")) ||
        !g_ascii_strncasecmp(url, "http://", strlen("http://")))
        return true;
    return error_option(
        error, "link",
        "\"%.80s\" is not a web address; --link begins with https:// or http://, as in %s", url,
        EXAMPLE);
}

static bool is_host(const char *host)
{
    return g_hostname_is_ip_address(host) ||
           (*host && !host[strspn(host, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-._")]);
}

static bool check_parts(const char *url, GUri *parts, Error *error)
{
    if (!parts || !is_host(g_uri_get_host(parts)))
        return error_option(error, "link",
                            "\"%.80s\" is not a web address; check its site, its port and any %% "
                            "against one that opens, such as %s",
                            url, EXAMPLE);
    if (g_uri_get_userinfo(parts))
        return error_option(error, "link",
                            "anyone could read the name or password in this --link; leave out "
                            "all from // to @");
    if (g_uri_get_fragment(parts))
        return error_option(error, "link", "each maze adds its own # to --link; give only %.*s",
                            (int)strcspn(url, "#"), url);
    return !strpbrk(url, "{}") ||
           error_option(error, "link",
                        "--link takes no placeholders; give the site's own address, and each "
                        "maze's code is added to it");
}

/* Scanners end an address at a space, and only guess the encoding of anything but ASCII. */
static bool check_characters(const char *url, GUri *parts, Error *error)
{
    g_autofree char *escaped = g_uri_escape_string(url, URL_SIGNS, FALSE);
    if (strcmp(escaped, url) == 0)
        return true;
    g_autofree char *with_plain_host = g_uri_to_string(parts);
    g_autofree char *plain = g_uri_escape_string(with_plain_host, URL_SIGNS, FALSE);
    return error_option(error, "link",
                        "some phones would misread a character of this --link; write it as %s",
                        plain);
}

static bool check_url(const char *url, Error *error)
{
    if (strlen(url) > LONGEST_URL)
        return error_option(error, "link",
                            "a --link of over %d characters makes too large a QR code; use a "
                            "shorter address",
                            LONGEST_URL);
    g_autoptr(GUri) parts = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);
    return check_scheme(url, error) && check_parts(url, parts, error) &&
           check_characters(url, parts, error);
}

static char *address_of(const Link *link, const char *code)
{
    return g_strdup_printf("%s#%s?code=%s", link->url, link_target_name(link->target), code);
}

bool link_resolve(const Options *options, Link *link, Error *error)
{
    g_autofree char *url = g_strstrip(g_strdup(options_text(options, OPTION_LINK)));
    *link = (Link){*url ? g_steal_pointer(&url) : NULL,
                   options_get(options, OPTION_LINK_TO)->choice, 0};
    if (!link->url)
        return true;
    if (!check_url(link->url, error))
        return false;
    g_autofree char *longest_code = g_strnfill(CODE_SIZE - 1, 'X');
    g_autofree char *longest = address_of(link, longest_code);
    link->version = qr_code_version(longest);
    return link->version > 0 || error_no_memory(error);
}

void link_clear(Link *link)
{
    g_free(link->url);
}

char *link_address(const Link *link, const Recipe *recipe)
{
    char code[CODE_SIZE];
    code_format(recipe, code);
    return address_of(link, code);
}

bool link_is_local(const Link *link)
{
    g_autofree char *host = NULL;
    return link->url &&
           g_uri_split_network(link->url, G_URI_FLAGS_ENCODED, NULL, &host, NULL, NULL) &&
           (g_ascii_strcasecmp(host, "localhost") == 0 || strcmp(host, "::1") == 0 ||
            (g_hostname_is_ip_address(host) && g_str_has_prefix(host, "127.")));
}
