#include "base/color.h"
#include "base/length.h"
#include "base/names.h"
#include "support/unit.h"

TEST(an_inch_is_an_inch_however_it_is_written)
{
    const char *ways[] = {"1in", "1 IN", "1\"", "1\u201d", "25.4mm", "25,4 mm", "2.54cm", "72pt"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        double points = 0;
        Error error;
        assert_true(length_parse(ways[i], &points, &error));
        assert_float_equal(points, 72, 1e-4);
    }
}

TEST(what_is_no_length_is_refused)
{
    const char *wrong[] = {"", "mm", "-1mm", "1e3mm", "nan", "1.2.3in", "1 furlong", "12"};
    double points;
    Error error;
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_false(length_parse(wrong[i], &points, &error));
    assert_contains(error.message, "needs a unit");
    assert_true(length_parse("0", &points, &error));
}

TEST(a_pair_shares_its_last_unit)
{
    const char *ways[] = {"8.5x11in", "8.5\" x 11\"", "8,5 \u00d7 11 in", "215.9mm X 11in"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        Point size = {0, 0};
        Error error;
        assert_true(length_pair_parse(ways[i], &size, &error));
        assert_float_equal(size.x, 612, 1e-3);
        assert_float_equal(size.y, 792, 1e-3);
    }
}

TEST(a_number_is_written_as_short_as_it_can_be)
{
    static const struct {
        double number;
        int decimals;
        const char *text;
    } cases[] = {{0, 3, "0"},         {-0.0004, 3, "0"},       {-0.0004, 4, "-0.0004"},
                 {0.5, 3, "0.5"},     {1200, 4, "1200"},       {9.9996, 3, "10"},
                 {10.05, 3, "10.05"}, {-1.23456, 4, "-1.2346"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char room[32] = "";
        assert_string_equal(
            decimal_prepend(room + sizeof room - 1, cases[i].number, cases[i].decimals),
            cases[i].text);
    }
}

TEST(colours_have_names_and_numbers)
{
    Color color;
    Error error;
    assert_true(color_parse("Navy", &color, &error));
    assert_int_equal(color, 0x000080);
    assert_true(color_parse("#36C", &color, &error));
    assert_int_equal(color, 0x3366cc);
    assert_false(color_parse("purpel", &color, &error));
    assert_contains(error.message, "did you mean \"purple\"?");
    assert_int_equal(color_mix(COLOR_BLACK, 0xfe8040, 0.5), 0x7f4020);
}

static const char *fruit(size_t index)
{
    return (const char *const[]){"apple", "passion-fruit", "pear", NULL}[index];
}

TEST(a_slip_gets_the_nearest_name_and_another_word_gets_the_list)
{
    Error error;
    assert_int_equal(names_find(fruit, "fruit", "Passion_Fruit", &error), 1);
    assert_int_equal(names_find(fruit, "fruit", "aplpe", &error), -1);
    assert_string_equal(error.message, "unknown fruit \"aplpe\"; did you mean \"apple\"?");
    assert_int_equal(names_find(fruit, "fruit", "\033[2Jkiwi\xff", &error), -1);
    assert_string_equal(error.message,
                        "unknown fruit \"?[2Jkiwi?\"; choose apple, passion-fruit or pear");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_inch_is_an_inch_however_it_is_written),
        cmocka_unit_test(what_is_no_length_is_refused),
        cmocka_unit_test(a_pair_shares_its_last_unit),
        cmocka_unit_test(a_number_is_written_as_short_as_it_can_be),
        cmocka_unit_test(colours_have_names_and_numbers),
        cmocka_unit_test(a_slip_gets_the_nearest_name_and_another_word_gets_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
