#include "options/catalogue.h"
#include "options/option_files.h"
#include "settings/mazes.h"
#include "support/unit.h"

static void set(Options *options, const char *key, const char *value, Origin origin)
{
    Error error;
    if (!options_set(options, key, value, origin, &error))
        fail_msg("%s", error.message);
}

TEST(every_row_has_its_own_name_and_a_default_that_parses)
{
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        const OptionSpec *spec = &option_table[id];
        Value value = {.text = spec->fallback};
        Error error;
        assert_int_equal(names_index(option_name, spec->name), id);
        assert_true((spec->type == TYPE_FLAG) == !spec->placeholder);
        if (spec->fallback && !value_parse(spec, &value, &error))
            fail_msg("%s", error.message);
    }
}

TEST(the_later_origin_wins_in_whatever_order_they_are_read)
{
    g_autoptr(Options) options = options_create(COMMAND_SHEET);
    set(options, "title", "template", ORIGIN_TEMPLATE);
    set(options, "title", "config", ORIGIN_CONFIG);
    assert_string_equal(options_text(options, OPTION_TITLE), "template");

    g_autoptr(Options) child = options_derive(options);
    set(child, "TITLE", "user", ORIGIN_USER);
    assert_string_equal(options_text(child, OPTION_TITLE), "user");
    assert_string_equal(options_text(options, OPTION_TITLE), "template");
}

TEST(each_flag_has_a_no_form)
{
    for (OptionId id = 0; id < OPTION_TOTAL; id++) {
        if (option_table[id].type != TYPE_FLAG)
            continue;
        g_autoptr(Options) options = options_create(g_bit_nth_lsf(option_table[id].commands, -1));
        g_autofree char *negated = g_strconcat("no-", option_name(id), NULL);
        set(options, option_name(id), NULL, ORIGIN_USER);
        assert_true(options_flag(options, id));
        set(options, negated, NULL, ORIGIN_USER);
        assert_false(options_flag(options, id));
    }
}

TEST(an_option_with_no_effect_is_refused_unless_it_is_a_standing_one)
{
    g_autoptr(Options) options = options_create(COMMAND_DAILY);
    Error error;
    assert_false(options_set(options, "shape", "circle", ORIGIN_USER, &error));
    assert_string_equal(error.option, "shape");
    set(options, "shape", "circle", ORIGIN_TEMPLATE);
    assert_false(options_has(options, OPTION_SHAPE));
}

TEST(files_can_be_forbidden_while_names_still_work)
{
    g_autoptr(Options) options = options_create(COMMAND_SHEET);
    options_forbid_files(options);
    Error error;
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (option_table[id].placeholder && strstr(option_table[id].placeholder, "FILE"))
            assert_false(options_set(options, option_name(id), "Makefile", ORIGIN_USER, &error));
    set(options, "mask", "heart", ORIGIN_USER);
    set(options, "template", "kids", ORIGIN_USER);
}

TEST(every_template_loads_for_every_command)
{
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        for (size_t i = 0; template_name(i); i++) {
            g_autoptr(Options) options = options_create(command);
            Error error;
            set(options, "template", template_name(i), ORIGIN_CONFIG);
            if (!options_load_template(options, NULL, &error))
                fail_msg("%s", error.message);
        }
    }
}

TEST(lists_take_turns_by_number_and_levels_rise_evenly)
{
    g_autoptr(Options) options = options_create(COMMAND_SHEET);
    set(options, "shape", "Square, circle", ORIGIN_USER);
    set(options, "level", "2 \u2013 3,5", ORIGIN_USER);
    set(options, "first", "2", ORIGIN_USER);
    for (uint32_t i = 0; i < 4; i++) {
        const Wish wish = options_wish(options, i, 4);
        assert_ptr_equal(wish.recipe.grid.tiling, i % 2 ? &tiling_square : &tiling_circle);
        assert_int_equal(wish.level, 200 + 50 * i);
        assert_null(wish.recipe.style);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_has_its_own_name_and_a_default_that_parses),
        cmocka_unit_test(the_later_origin_wins_in_whatever_order_they_are_read),
        cmocka_unit_test(each_flag_has_a_no_form),
        cmocka_unit_test(an_option_with_no_effect_is_refused_unless_it_is_a_standing_one),
        cmocka_unit_test(files_can_be_forbidden_while_names_still_work),
        cmocka_unit_test(every_template_loads_for_every_command),
        cmocka_unit_test(lists_take_turns_by_number_and_levels_rise_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
