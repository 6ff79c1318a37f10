#include "game/records.h"
#include "support/unit.h"

static const Recipe ten_squares = {.grid = {&tiling_square, {10, 0}}};

TEST(only_unaided_goals_set_a_best_time)
{
    g_autoptr(Records) records = records_create();
    const Recipe same = {.grid = {&tiling_square, {10, 10}}};
    const Recipe other = {.grid = {&tiling_circle, {10, 0}}};
    assert_false(records_add_goal(records, &ten_squares, (Progress){5, 1000, true}));
    assert_false(records_add_goal(records, &ten_squares, (Progress){5, 9000, false}));
    assert_true(records_add_goal(records, &same, (Progress){5, 8000, false}));
    assert_false(records_add_goal(records, &same, (Progress){5, 8000, false}));
    assert_false(records_add_goal(records, &other, (Progress){5, 10, false}));

    const Tally *tally = &g_array_index(records->tallies, Tally, 0);
    assert_int_equal(records->tallies->len, 2);
    assert_string_equal(tally->size, "10x10");
    assert_int_equal(tally->goals, 4);
    assert_int_equal(tally->unaided, 3);
    assert_int_equal(tally->best, 8000);
    assert_int_equal(tally->total, 26000);
}

TEST(woven_and_braided_mazes_have_records_of_their_own)
{
    g_autoptr(Records) records = records_create();
    static const char *const labels[] = {"10x10", "10x10, woven", "10x10, braided",
                                         "10x10, woven, braided"};
    for (unsigned i = 0; i < G_N_ELEMENTS(labels); i++) {
        const Recipe recipe = {ten_squares.grid, .weave = i & 1 ? 30 : 0, .braid = i & 2 ? 50 : 0};
        assert_false(records_add_goal(records, &recipe, (Progress){5, 9000 - i, false}));
        assert_string_equal(g_array_index(records->tallies, Tally, i).size, labels[i]);
    }
}

TEST(a_streak_lives_until_a_whole_day_is_missed)
{
    g_autoptr(Records) records = records_create();
    assert_int_equal(records_streak(records, 100), 0);
    const Date days[] = {100, 101, 101, 104, 103, 105};
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++)
        records_add_day(records, days[i]);
    assert_int_equal(records_streak(records, 102), 2);
    assert_int_equal(records_streak(records, 105), 3);
    assert_int_equal(records_streak(records, 106), 3);
    assert_int_equal(records_streak(records, 107), 0);
    assert_int_equal(records_streak(records, 90), 3);
    assert_int_equal(records_longest_streak(records), 3);

    records_add_day(records, 102);
    assert_int_equal(records_run_of_days(records, 102), 6);
    assert_int_equal(records_run_of_days(records, 99), 0);
}

TEST(the_leaderboard_keeps_ten_and_the_earlier_of_a_tie_leads)
{
    g_autoptr(Records) records = records_create();
    assert_int_equal(records_place_for(records, 0), 0);
    for (uint32_t score = 1; score <= 12; score++)
        assert_int_equal(records_add_leader(records, (Leader){"Ada", score * 10, 1, 0}), 1);
    assert_int_equal(records_add_leader(records, (Leader){"Bo", 30, 1, 0}), 0);
    assert_int_equal(records_add_leader(records, (Leader){"Bo", 120, 1, 0}), 2);
    assert_int_equal(records->leaders->len, MOST_LEADERS);
    assert_int_equal(g_array_index(records->leaders, Leader, 9).score, 40);
}

TEST(unfinished_games_are_kept_once_each_with_the_latest_first)
{
    g_autoptr(Records) records = records_create();
    for (int i = 0; i <= MOST_UNFINISHED; i++)
        records_keep_game(records, (SavedGame){.code = (char[]){'A' + i, 0}, .trail = "0"});
    records_keep_game(records, (SavedGame){.code = "C", .trail = "01"});
    assert_int_equal(records->unfinished->len, MOST_UNFINISHED);
    assert_string_equal(g_array_index(records->unfinished, SavedGame, 0).trail, "01");
    assert_null(records_find_game(records, "A"));
    records_forget_game(records, "C");
    assert_null(records_find_game(records, "C"));
    assert_non_null(records_find_game(records, "B"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_unaided_goals_set_a_best_time),
        cmocka_unit_test(woven_and_braided_mazes_have_records_of_their_own),
        cmocka_unit_test(a_streak_lives_until_a_whole_day_is_missed),
        cmocka_unit_test(the_leaderboard_keeps_ten_and_the_earlier_of_a_tie_leads),
        cmocka_unit_test(unfinished_games_are_kept_once_each_with_the_latest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
