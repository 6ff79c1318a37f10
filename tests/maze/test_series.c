/* Series, sizes and the daily maze. */
#include <stdlib.h>

#include "maze/daily.h"
#include "maze/seed.h"
#include "support/engine.h"
#include "support/unit.h"

static int compare_seeds(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* By chance alone, so many seeds of 30 bits would repeat about twenty times. */
TEST(no_two_numbers_share_a_seed)
{
    enum { COUNT = SERIES_LAST_NUMBER / 5 };
    static uint32_t seeds[COUNT];
    for (uint32_t i = 0; i < COUNT; i++)
        seeds[i] = seed_of_candidate(series_key("all"), 5 * (i + 1), i % MOST_CANDIDATES);
    qsort(seeds, COUNT, sizeof *seeds, compare_seeds);
    for (uint32_t i = 1; i < COUNT; i++)
        assert_true(seeds[i - 1] < seeds[i]);
    assert_true(seeds[COUNT - 1] < UINT32_C(1) << 30);
}

TEST(seeds_and_branches_name_different_series)
{
    const SeriesKey keys[] = {series_key(""),
                              series_key("ab"),
                              series_key("ba"),
                              series_key("AB"),
                              series_branch(series_key("a"), "b"),
                              series_branch(series_key("ab"), "")};
    for (size_t a = 0; a < sizeof keys / sizeof *keys; a++)
        for (size_t b = 0; b < a; b++)
            assert_int_not_equal(keys[a], keys[b]);
}

TEST(with_no_level_the_choice_is_medium_and_digging)
{
    const Recipe recipe =
        engine_choose("x", 1, &(Wish){.recipe.grid.tiling = &tiling_circle}).recipe;
    assert_ptr_equal(recipe.style, &style_digging);
    assert_int_equal(recipe.grid.size.columns, 10);
}

TEST(a_number_outside_the_series_is_refused)
{
    Error error;
    Choice choice;
    const Wish wish = {.recipe.grid.tiling = &tiling_square};
    assert_false(series_choose(1, 0, &wish, engine_grids(), &choice, &error));
    assert_false(series_choose(1, SERIES_LAST_NUMBER + 1, &wish, engine_grids(), &choice, &error));
    assert_string_equal(error.option, "first");
}

TEST(filling_keeps_the_width_and_matches_the_frame)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (uint32_t aspect = 500; aspect < 2000; aspect += 130) {
            GridSpec spec = {*tiling, size_named(*tiling, NULL, SIZE_MEDIUM), NULL};
            const Point before = grid_spec_extent(&spec);
            spec.size = size_filling(&spec, aspect);
            const Point after = grid_spec_extent(&spec);
            assert_float_equal(after.x, before.x, 1e-9);
            assert_float_equal(
                after.y, (*tiling)->has_rectangle ? after.x * aspect / 1000 : before.y, 0.501);
        }
}

TEST(the_daily_maze_takes_three_shapes_in_turn)
{
    assert_ptr_equal(daily_recipe(0).grid.tiling, &tiling_square);
    assert_ptr_equal(daily_recipe(1).grid.tiling, &tiling_circle);
    assert_ptr_equal(daily_recipe(2).grid.tiling, &tiling_hexagon);
    assert_ptr_equal(daily_recipe(-1).grid.tiling, &tiling_hexagon);
    assert_int_equal(daily_recipe(DATE_LAST - DATE_LAST % 3).grid.size.columns, 18);
    assert_int_not_equal(daily_recipe(0).seed, daily_recipe(3).seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_numbers_share_a_seed),
        cmocka_unit_test(seeds_and_branches_name_different_series),
        cmocka_unit_test(with_no_level_the_choice_is_medium_and_digging),
        cmocka_unit_test(a_number_outside_the_series_is_refused),
        cmocka_unit_test(filling_keeps_the_width_and_matches_the_frame),
        cmocka_unit_test(the_daily_maze_takes_three_shapes_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
