#include "game/arcade.h"
#include "support/engine.h"
#include "support/unit.h"

static Error error;

static Game *begin(const Tiling *tiling, GridSize size, uint8_t braid)
{
    const Recipe recipe = {{tiling, size, NULL}, &style_digging, .seed = 11, .braid = braid};
    Game *game = game_create(engine_maze(&recipe), &error);
    assert_non_null(game);
    return game;
}

static Game *begin_square(void)
{
    return begin(&tiling_square, (GridSize){12, 0}, 0);
}

static void end(Game *game)
{
    Maze *maze = (Maze *)game->maze;
    game_destroy(game);
    maze_destroy(maze);
}

static void step_to(Game *game, uint32_t cell)
{
    const Steering steering = game_steering(game);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (steering.own[direction] == cell)
            assert_true(game_move(game, direction));
    assert_int_equal(game_position(game), cell);
}

static void walk_toward_goal(Game *game, uint32_t steps)
{
    Route route;
    assert_true(route_find(game->maze, game_position(game), game->maze->goal, &route, &error));
    for (uint32_t step = 1; step < route.length && step <= steps; step++)
        step_to(game, route.cells[step]);
    route_clear(&route);
}

TEST(a_wall_is_no_move_and_starts_no_clock)
{
    Game *game = begin_square();
    assert_false(game_move(game, DIRECTION_UP));
    assert_false(game_move(game, DIRECTION_LEFT));
    assert_false(game_undo(game));
    assert_false(game_return_to_start(game));
    game_tick(game, SECOND);
    assert_int_equal(game->progress.moves, 0);
    assert_int_equal(game->progress.elapsed, 0);
    end(game);
}

TEST(the_goal_stops_the_clock_and_the_player)
{
    Game *game = begin_square();
    walk_toward_goal(game, 1);
    game_tick(game, 1500);
    walk_toward_goal(game, UINT32_MAX);
    game_tick(game, 1500);
    assert_true(game_is_solved(game));
    assert_int_equal(game->progress.elapsed, 1500);
    assert_int_equal(game->progress.moves, game->trail.length - 1);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        assert_false(game_move(game, direction));
    assert_false(game_undo(game) || game_return_to_start(game) || game_run_on(game));
    end(game);
}

TEST(walking_back_erases_the_trail)
{
    Game *game = begin_square();
    walk_toward_goal(game, 3);
    step_to(game, game->trail.cells[2]);
    assert_int_equal(game->trail.length, 3);
    assert_int_equal(game->progress.moves, 4);
    end(game);
}

static void assert_trail_is_a_simple_path(const Game *game)
{
    const Route *trail = &game->trail;
    assert_int_equal(trail->cells[0], game->maze->start);
    for (uint32_t i = 1; i < trail->length; i++) {
        const Grid *grid = game->maze->grid;
        assert_true(
            game->maze->open[grid_wall_between(grid, trail->cells[i - 1], trail->cells[i])]);
        for (uint32_t j = 0; j < i; j++)
            assert_int_not_equal(trail->cells[i], trail->cells[j]);
    }
}

static bool take_random_turn(Game *game, GRand *random)
{
    if (g_rand_int_range(random, 0, 40) == 0)
        return game_return_to_start(game);
    const bool moved = game_move(game, g_rand_int_range(random, 0, DIRECTION_COUNT));
    for (bool runs = moved && g_rand_boolean(random); runs;)
        runs = game_run_on(game);
    return moved;
}

TEST(undo_brings_back_every_earlier_trail_even_round_loops)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Game *game = begin(*tiling, size_named(*tiling, NULL, SIZE_LARGE), 100);
        g_autoptr(GPtrArray) trails = g_ptr_array_new_with_free_func(g_free);
        for (int turn = 0; turn < 300; turn++) {
            g_autofree char *before = game_encode_trail(game);
            if (take_random_turn(game, random))
                g_ptr_array_add(trails, g_steal_pointer(&before));
            assert_trail_is_a_simple_path(game);
        }
        for (guint left = trails->len; left-- > 0;) {
            assert_true(game_undo(game));
            g_autofree char *trail = game_encode_trail(game);
            assert_string_equal(trail, trails->pdata[left]);
        }
        assert_false(game_undo(game));
        end(game);
    }
}

TEST(a_run_stops_only_at_a_fork_or_an_end)
{
    Game *game = begin_square();
    Exit exits[MAX_EXITS];
    while (!game_is_solved(game)) {
        walk_toward_goal(game, 1);
        for (uint32_t from = game_position(game); game_run_on(game); from = game_position(game))
            assert_int_equal(maze_exits(game->maze, from, exits), 2);
        assert_true(game_is_solved(game) || maze_exits(game->maze, game_position(game), exits) > 2);
    }
    end(game);
}

TEST(a_hint_lasts_while_it_is_followed_and_the_answer_stays)
{
    Game *game = begin_square();
    assert_false(game->progress.aided);
    assert_true(game_show_hint(game, &error));
    assert_true(game->progress.aided);
    assert_int_equal(game->guide.length, 1 + HINT_CELLS);
    walk_toward_goal(game, 2);
    assert_int_equal(game->guide.length, HINT_CELLS - 1);
    game_undo(game);
    assert_int_equal(game->guide.length, 0);

    assert_true(game_show_answer(game, &error));
    game_undo(game);
    assert_int_equal(game->guide.cells[game->guide.length - 1], game->maze->goal);
    end(game);
}

TEST(a_game_resumes_from_its_trail_but_not_from_a_false_one)
{
    Game *game = begin_square(), *later = begin_square();
    walk_toward_goal(game, 9);
    g_autofree char *trail = game_encode_trail(game);
    assert_true(game_resume(later, trail, (Progress){20, 7000, true}, &error));
    assert_int_equal(game_position(later), game_position(game));
    assert_int_equal(later->progress.elapsed, 7000);
    assert_true(game_undo(later));
    end(later);

    walk_toward_goal(game, UINT32_MAX);
    g_autofree char *finished = game_encode_trail(game);
    const char *const false_trails[] = {"07", "0 ", "\xff", finished};
    for (size_t i = 0; i < G_N_ELEMENTS(false_trails); i++) {
        later = begin_square();
        assert_false(game_resume(later, false_trails[i], (Progress){0}, &error));
        assert_int_equal(later->trail.length, 1);
        end(later);
    }
    end(game);
}

TEST(arcade_mazes_grow_whatever_their_shape_and_the_pace_quickens)
{
    Arcade arcade = arcade_begin();
    uint32_t cells = 0;
    Milliseconds pace = INT64_MAX;
    for (const Tiling *const *tiling = tilings; arcade.level < 16;
         tiling = tiling[1] ? tiling + 1 : tilings) {
        Game *game = begin(*tiling, arcade_size(&arcade, *tiling), 0);
        assert_true(game->maze->grid->cell_count > cells);
        cells = game->maze->grid->cell_count;
        assert_true(arcade_start_level(&arcade, game->maze, &error));
        walk_toward_goal(game, UINT32_MAX);
        if (arcade.level % 7 == 1) {
            assert_true(arcade.time_left / game->trail.length < pace);
            pace = arcade.time_left / game->trail.length;
        }
        arcade_win(&arcade, game);
        end(game);
    }
}

TEST(arcade_points_come_from_the_level_and_the_time_left)
{
    Game *game = begin_square();
    Arcade arcade = arcade_begin();
    arcade.time_left = 5 * SECOND;
    arcade_tick(&arcade, 1500);
    assert_int_equal(arcade_win(&arcade, game), 135);
    assert_true(game_show_hint(game, &error));
    assert_int_equal(arcade_win(&arcade, game), 0);
    assert_int_equal(arcade.level, 3);

    arcade_tick(&arcade, 60 * SECOND);
    assert_int_equal(arcade.time_left, 0);
    arcade.score = 200;
    assert_int_equal(arcade_lose(&arcade), 150);
    assert_int_equal(arcade_lose(&arcade), 50);
    assert_int_equal(arcade_lose(&arcade), 0);
    assert_int_equal(arcade.lives, 0);
    assert_int_equal(arcade.level, 3);
    end(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_is_no_move_and_starts_no_clock),
        cmocka_unit_test(the_goal_stops_the_clock_and_the_player),
        cmocka_unit_test(walking_back_erases_the_trail),
        cmocka_unit_test(undo_brings_back_every_earlier_trail_even_round_loops),
        cmocka_unit_test(a_run_stops_only_at_a_fork_or_an_end),
        cmocka_unit_test(a_hint_lasts_while_it_is_followed_and_the_answer_stays),
        cmocka_unit_test(a_game_resumes_from_its_trail_but_not_from_a_false_one),
        cmocka_unit_test(arcade_mazes_grow_whatever_their_shape_and_the_pace_quickens),
        cmocka_unit_test(arcade_points_come_from_the_level_and_the_time_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
