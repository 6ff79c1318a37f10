/* Effort, levels, and the choice of graded mazes. */
#include <stdlib.h>

#include "base/random.h"
#include "maze/grade.h"
#include "support/engine.h"
#include "support/unit.h"

static Effort effort_of(const Maze *maze)
{
    Error error;
    Effort effort;
    assert_true(effort_measure(maze, &effort, &error));
    return effort;
}

TEST(levels_are_logarithmic_from_twelve_cells)
{
    for (Level level = LEVEL_LOWEST; level <= 2500; level++) {
        assert_float_equal(level_effort(level) / pow(1.7, level / 100.0 - 1), 1200, 0.6);
        assert_int_equal(effort_level(level_effort(level)), level);
    }
    assert_int_equal(effort_level(0), LEVEL_NONE + 1);
}

TEST(a_corridor_without_choices_costs_its_length)
{
    Maze *maze =
        engine_maze(&(Recipe){.grid = {&tiling_square, {1, 40}, NULL}, .style = &style_digging});
    assert_int_equal(effort_of(maze), 4000);
    maze_destroy(maze);
}

/* The mask's cells form a tree, so it has one maze. The ends are given by their cells. */
static Effort effort_of_picture(const char *picture, uint32_t start, uint32_t goal)
{
    Mask *mask = engine_mask(picture);
    Maze *maze = engine_maze(
        &(Recipe){.grid = {&tiling_square, {mask->width, 0}, mask}, .style = &style_digging});
    maze->start = start;
    maze->goal = goal;
    const Effort effort = effort_of(maze);
    maze_destroy(maze);
    mask_destroy(mask);
    return effort;
}

TEST(a_dead_end_of_one_cell_is_seen_through)
{
    assert_int_equal(effort_of_picture("##########/.#......../", 0, 9), 1000);
}

/* Beyond their sight, the three solvers walk 5, 4 and 2 cells of a dead end of 6, and back. */
TEST(a_dead_end_straight_away_from_the_goal_is_seldom_taken)
{
    const double lost = 2 * (5 / (1 + 2.0) + 4 / (1 + 32.0) + 2 / (1 + 4096.0)) / 3;
    assert_float_equal(effort_of_picture("################/", 6, 15), 100 * (10 + lost), 3);
}

TEST(a_dead_end_toward_the_goal_is_mostly_taken)
{
    const char *picture = "########.#/#........#/##########/";
    const Effort lost = effort_of_picture(picture, 0, 8) - 1400;
    assert_in_range(lost, 2 * (600 + 500 + 300) / 3 * 60 / 100,
                    2 * (600 + 500 + 300) / 3 * 90 / 100);
}

static void assert_lands(const Wish *wish, uint32_t number)
{
    const Choice choice = engine_choose("lands", number, wish);
    Maze *maze = engine_maze(&choice.recipe);
    assert_int_equal(effort_of(maze), choice.effort);
    maze_destroy(maze);
    const Level tolerance = wish->level < 300 ? 50 : 25;
    assert_in_range(effort_level(choice.effort), wish->level - tolerance, wish->level + tolerance);
    assert_false(choice.missed);
}

TEST(every_level_is_reached_with_every_option)
{
    Error error;
    const Wish wishes[] = {
        {.aspect = 0},
        {.aspect = 1250},
        {.recipe.doors = DOORS_RANDOM},
        {.recipe.doors = DOORS_FARTHEST},
        {.recipe.doors = DOORS_CENTRE},
        {.recipe.grid.mask = mask_builtin(2, &error)},
        {.recipe.style = &style_prim},
        {.recipe.braid = 40},
        {.recipe.weave = 60},
    };
    for (uint32_t i = 0; i < sizeof wishes / sizeof *wishes; i++)
        for (const Tiling *const *tiling = tilings; *tiling; tiling++)
            for (Level level = LEVEL_LOWEST; level <= LEVEL_HIGHEST; level += 225) {
                Wish wish = wishes[i];
                wish.recipe.grid.tiling = wish.recipe.weave ? &tiling_square : *tiling;
                wish.level = level;
                assert_lands(&wish, 1 + (*tiling)->id);
            }
}

TEST(a_fixed_size_comes_as_near_as_it_can_and_tells_its_range)
{
    Wish wish = {.recipe.grid = {&tiling_square, {20, 0}, NULL}, .level = LEVEL_LOWEST};
    const Choice easiest = engine_choose("range", 1, &wish);
    wish.level = LEVEL_HIGHEST;
    const Choice hardest = engine_choose("range", 1, &wish);
    assert_true(easiest.missed && hardest.missed);
    assert_int_equal(easiest.easiest, effort_level(easiest.effort));
    assert_int_equal(hardest.hardest, effort_level(hardest.effort));
    assert_true(hardest.effort >= easiest.effort * 5 / 2);
    assert_int_equal(hardest.recipe.grid.size.columns, 20);
    wish.level = (hardest.easiest + hardest.hardest) / 2;
    assert_lands(&wish, 1);
}

TEST(a_mask_that_never_holds_together_is_an_error)
{
    Error error;
    Choice choice;
    Mask *mask = engine_mask("##.......##/");
    const Wish wish = {.recipe.grid = {.tiling = &tiling_square, .mask = mask}, .level = 500};
    assert_false(series_choose(1, 1, &wish, engine_grids(), &choice, &error));
    assert_contains(error.message, "falls apart");
    mask_destroy(mask);
}

TEST(thirty_first_mazes_are_all_different)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        uint64_t seen[30];
        for (uint32_t i = 0; i < 30; i++) {
            const Wish wish = {.recipe.grid.tiling = *tiling, .level = LEVEL_LOWEST};
            const Choice choice = engine_choose("book", i + 1, &wish);
            Maze *maze = engine_maze(&choice.recipe);
            seen[i] = engine_fingerprint(maze);
            maze_destroy(maze);
            for (uint32_t j = 0; j < i; j++)
                assert_int_not_equal(seen[i], seen[j]);
        }
    }
}

TEST(mazes_of_one_level_are_well_matched_good_puzzles)
{
    const Wish wish = {.recipe.grid.tiling = &tiling_square, .level = 600};
    for (uint32_t number = 1; number <= 30; number++) {
        const Choice choice = engine_choose("class", number, &wish);
        Maze *maze = engine_maze(&choice.recipe);
        Grade grade;
        assert_true(grade_measure(maze, &grade));
        maze_destroy(maze);
        assert_in_range(effort_level(grade.effort), 594, 606);
        assert_true(grade.districts >= 9 && grade.tempting_turns >= 3);
        assert_true(grade.astray[0] > 0 && grade.astray[ROUTE_PARTS - 1] > 0);
    }
}

TEST(level_ten_keeps_two_millimetre_corridors_on_letter_paper)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (uint32_t number = 1; number <= 5; number++) {
            const Wish wish = {.recipe.grid.tiling = *tiling, .level = 10 * LEVEL_UNIT};
            const Choice choice = engine_choose("page", number, &wish);
            const Point extent = grid_spec_extent(&choice.recipe.grid);
            assert_true(fmin(190 / extent.x, 230 / extent.y) * (*tiling)->corridor > 2);
        }
}

/* A solver that shares nothing with the model. It is simulated step by step, sees nothing ahead,
 * and takes the fresh exit that seems nearest the goal, through a haze of up to two cells. */
static uint32_t simulate_walk(const Maze *maze, Random *random)
{
    uint32_t *came_from = calloc(maze->grid->cell_count, sizeof *came_from); /* plus one */
    const Point goal = grid_centre(maze->grid, maze->goal);
    uint32_t steps = 1;
    came_from[maze->start] = maze->start + 1;
    for (uint32_t cell = maze->start; cell != maze->goal; steps++) {
        Exit exits[MAX_EXITS];
        uint32_t next = came_from[cell] - 1;
        double nearest = INFINITY;
        for (unsigned i = maze_exits(maze, cell, exits); i-- > 0;) {
            const double haze = random_below(random, 2000) / 1000.0;
            const double distance =
                point_distance(grid_centre(maze->grid, exits[i].cell), goal) + haze;
            if (!came_from[exits[i].cell] && distance < nearest) {
                nearest = distance;
                next = exits[i].cell;
            }
        }
        if (!came_from[next])
            came_from[next] = cell + 1;
        cell = next;
    }
    free(came_from);
    return steps;
}

static double mean_walk(const Tiling *tiling, Level level)
{
    enum { MAZES = 12, WALKS = 10 };
    Random random = random_start(1, 0);
    double steps = 0;
    for (uint32_t number = 1; number <= MAZES; number++) {
        const Choice choice =
            engine_choose("walk", number, &(Wish){.recipe.grid.tiling = tiling, .level = level});
        Maze *maze = engine_maze(&choice.recipe);
        for (unsigned i = 0; i < WALKS; i++)
            steps += simulate_walk(maze, &random);
        maze_destroy(maze);
    }
    return steps / MAZES / WALKS;
}

TEST(another_solver_agrees_with_the_levels)
{
    enum { MOST_SHAPES = 8 };
    double below[MOST_SHAPES] = {0};
    for (Level level = LEVEL_LOWEST; level <= LEVEL_HIGHEST; level += LEVEL_UNIT) {
        double least = INFINITY, most = 0;
        for (unsigned shape = 0; tilings[shape]; shape++) {
            const double walk = mean_walk(tilings[shape], level);
            assert_true(walk >= 1.3 * below[shape]);
            below[shape] = walk;
            least = fmin(least, walk);
            most = fmax(most, walk);
        }
        assert_true(most <= 1.5 * least);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_logarithmic_from_twelve_cells),
        cmocka_unit_test(a_corridor_without_choices_costs_its_length),
        cmocka_unit_test(a_dead_end_of_one_cell_is_seen_through),
        cmocka_unit_test(a_dead_end_straight_away_from_the_goal_is_seldom_taken),
        cmocka_unit_test(a_dead_end_toward_the_goal_is_mostly_taken),
        cmocka_unit_test(every_level_is_reached_with_every_option),
        cmocka_unit_test(a_fixed_size_comes_as_near_as_it_can_and_tells_its_range),
        cmocka_unit_test(a_mask_that_never_holds_together_is_an_error),
        cmocka_unit_test(thirty_first_mazes_are_all_different),
        cmocka_unit_test(mazes_of_one_level_are_well_matched_good_puzzles),
        cmocka_unit_test(level_ten_keeps_two_millimetre_corridors_on_letter_paper),
        cmocka_unit_test(another_solver_agrees_with_the_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
