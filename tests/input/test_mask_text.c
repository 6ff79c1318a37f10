/* Text drawings, as people type and save them. */
#include <glib.h>

#include "input/mask_file.h"
#include "support/unit.h"

static void assert_is_the_arch(const char *bytes, size_t size)
{
    Error error;
    Mask *mask = mask_decode(bytes, size, &error);
    if (!mask) {
        fail_msg("%s: %s", bytes, error.message);
        return;
    }
    assert_int_equal(mask->width, 4);
    assert_int_equal(mask->height, 3);
    assert_memory_equal(mask->inside, "\0\1\1\0\1\1\1\1\1\0\0\1", 12);
    mask_destroy(mask);
}

static void assert_refused(const char *text, const char *reason)
{
    Error error;
    assert_null(mask_decode(text, strlen(text), &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
    assert_contains(error.message, reason);
}

TEST(every_way_to_type_a_drawing_gives_the_same_mask)
{
    static const char *const drawings[] = {
        ".##.\n####\n#..#\n",
        " XX\nXXXX\nx  x",
        "\n\n   **  \n  ****\n  *  *\n\n \n",
        "0110\r\n1111\r\n1001\r\n",
        "\xef\xbb\xbf.##.\r####\r#..#\r",
        "0 1 1 0\n1 1 1 1\n1 0 0 1\n",
        "\tx\tx\t\nx\tx\tx\tx\nx\t\t\tx\n",
        ".##.\n\n####\n\n#..#\n",
        "░██░\n████\n█░░█\n",
        "▄██▄\n▀  ▀\n",
        "⬜⬛\ufe0f⬛\ufe0f⬜\n⬛⬛⬛⬛\n⬛⬜⬜⬛\n",
        "\xa0##\n####\n#\xa0\xa0#\n",
        "….##\n...####\n…#..#\n",
        "-oo-\noooo\no--o\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(drawings); i++)
        assert_is_the_arch(drawings[i], strlen(drawings[i]));
}

TEST(utf16_is_read)
{
    gsize size;
    g_autofree char *bytes =
        g_convert(".##.\r\n####\r\n#..#", -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    assert_is_the_arch(bytes, size);
}

TEST(a_stray_character_is_named_with_its_place)
{
    assert_refused(".##.\n#é##\n", "line 2, column 2: \"é\"");
    assert_refused("\nDear parents", "line 2, column 1: \"D\"");
}

TEST(a_blank_drawing_is_refused)
{
    assert_refused("", "blank");
    assert_refused("....\n. ..\n", "mark its inside with #");
}

TEST(a_short_file_cannot_describe_a_vast_drawing)
{
    g_autofree char *across = g_strnfill(9000, '#'), *down = g_strnfill(9000, '\n');
    g_autofree char *text = g_strconcat(across, "\n#", down, "#", NULL);
    assert_refused(text, "9000 by 9002, over the limit of 64 megapixels");
}

TEST(other_formats_are_told_what_to_become)
{
    assert_refused("GIF89a\1\2\3", "save the picture as PNG");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_type_a_drawing_gives_the_same_mask),
        cmocka_unit_test(utf16_is_read),
        cmocka_unit_test(a_stray_character_is_named_with_its_place),
        cmocka_unit_test(a_blank_drawing_is_refused),
        cmocka_unit_test(a_short_file_cannot_describe_a_vast_drawing),
        cmocka_unit_test(other_formats_are_told_what_to_become),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
