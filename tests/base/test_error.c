#include <glib.h>

#include "base/error.h"
#include "support/unit.h"

TEST(a_message_is_mended_just_where_glib_finds_it_invalid)
{
    static const guchar edges[] = {'a',  0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1,
                                   0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5, 0xff};
    const size_t count = G_N_ELEMENTS(edges);
    for (size_t number = 0; number < count * count * count * count; number++) {
        char text[5] = "";
        for (size_t i = 0, rest = number; i < 4; i++, rest /= count)
            text[i] = (char)edges[rest % count];
        Error error;
        error_request(&error, "%s", text);
        for (const char *invalid; !g_utf8_validate(text, -1, &invalid);)
            text[invalid - text] = '?';
        assert_string_equal(error.message, text);
    }
}

TEST(a_message_cannot_command_a_terminal)
{
    Error error;
    error_request(&error, "%s", "Zoë\033[2J\t\x7f\n迷");
    assert_string_equal(error.message, "Zoë?[2J??\n迷");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_mended_just_where_glib_finds_it_invalid),
        cmocka_unit_test(a_message_cannot_command_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
