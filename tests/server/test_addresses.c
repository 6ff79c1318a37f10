/* Addresses beyond loopback, which are only read here: nothing listens or connects. */
#include "server/addresses.h"
#include "support/unit.h"

static Addresses read_option(const char *key, const char *value)
{
    g_autoptr(Options) options = options_create(COMMAND_SERVE);
    Addresses addresses = {0};
    Error error;
    if (!options_set(options, key, value, ORIGIN_USER, &error) ||
        !addresses_read(&addresses, options, &error))
        fail_msg("%s", error.message);
    return addresses;
}

TEST(a_studio_is_shared_once_it_has_a_public_url_or_leaves_loopback)
{
    static const struct {
        const char *key, *value, *local_url;
        bool is_shared;
    } cases[] = {
        {"port", "80", "http://127.0.0.1:80/", false},
        {"listen", "localhost", "http://127.0.0.1:6293/", false},
        {"listen", "::1", "http://[::1]:6293/", false},
        {"listen", "0.0.0.0", "http://127.0.0.1:6293/", true},
        {"listen", "::", "http://[::1]:6293/", true},
        {"listen", "192.0.2.1", "http://192.0.2.1:6293/", true},
        {"public-url", "https://school.example", "http://127.0.0.1:6293/", true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Addresses) addresses = read_option(cases[i].key, cases[i].value);
        g_autofree char *url = addresses_local_url(&addresses);
        assert_string_equal(url, cases[i].local_url);
        assert_int_equal(addresses_are_shared(&addresses), cases[i].is_shared);
    }
}

TEST(only_a_proxy_is_believed_and_only_in_what_it_wrote_itself)
{
    static const struct {
        const char *proxies, *peer, *forwarded, *client;
    } cases[] = {
        {"::1, 192.0.2.1", "192.0.2.1", "192.0.2.8, 192.0.2.9", "192.0.2.9"},
        {"192.0.2.1", "192.0.2.1", "2001:DB8:0::1", "2001:db8::1"},
        {"192.0.2.1", "192.0.2.1", "unknown", "192.0.2.1"},
        {"192.0.2.1", "192.0.2.1", "", "192.0.2.1"},
        {"192.0.2.1", "192.0.2.1", NULL, "192.0.2.1"},
        {"192.0.2.1", "127.0.0.1", "192.0.2.9", "127.0.0.1"},
        {"none", "127.0.0.1", "192.0.2.9", "127.0.0.1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Addresses) addresses = read_option("proxy", cases[i].proxies);
        g_autoptr(GInetAddress) peer = g_inet_address_new_from_string(cases[i].peer);
        g_autofree char *client = addresses_name_client(&addresses, peer, cases[i].forwarded);
        assert_string_equal(client, cases[i].client);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_studio_is_shared_once_it_has_a_public_url_or_leaves_loopback),
        cmocka_unit_test(only_a_proxy_is_believed_and_only_in_what_it_wrote_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
