/* Every style gives a perfect maze with the texture that is published for it. */
#include <stdlib.h>

#include "support/engine.h"
#include "support/unit.h"

static void assert_perfect_in_every_style(GridSpec spec)
{
    for (const Style *const *style = styles; *style; style++)
        for (uint32_t seed = 0; seed < 8 && !(*style)->is_one_way && style_fits(*style, &spec);
             seed++) {
            Maze *maze = engine_maze(&(Recipe){.grid = spec, .style = *style, .seed = seed});
            assert_int_equal(engine_count_loops(maze), 0);
            maze_destroy(maze);
        }
}

TEST(every_style_is_perfect_on_every_shape_and_size)
{
    static const GridSize sizes[] = {{1, 2}, {2, 1}, {2, 2}, {1, 9}, {9, 1}, {2, 9},
                                     {9, 2}, {7, 5}, {2, 0}, {3, 0}, {6, 0}, {13, 0}};
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            const bool is_loose = *tiling == &tiling_triangle && sizes[i].columns == 1;
            if (!is_loose && (!sizes[i].rows || (*tiling)->has_rectangle))
                assert_perfect_in_every_style((GridSpec){*tiling, sizes[i], NULL});
        }
    assert_perfect_in_every_style((GridSpec){&tiling_circle, {1, 0}, NULL});
    assert_perfect_in_every_style((GridSpec){&tiling_hexagon, {1, 0}, NULL});
}

TEST(holes_leave_no_loop)
{
    Mask *mask = engine_mask_with_holes();
    assert_perfect_in_every_style((GridSpec){&tiling_square, {mask->width, 0}, mask});
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (uint32_t columns = 17; columns < 30; columns += 4)
            assert_perfect_in_every_style((GridSpec){*tiling, {columns, 0}, mask});
    mask_destroy(mask);
}

TEST(a_long_thin_grid_is_made_or_refused_with_a_reason)
{
    for (const Style *const *style = styles; *style; style++)
        for (unsigned tall = 0; tall < 2; tall++) {
            const GridSize size = tall ? (GridSize){2, 30000} : (GridSize){30000, 2};
            const Recipe recipe = {.grid = {&tiling_square, size, NULL}, .style = *style};
            Error error;
            Maze *maze = maze_create(&recipe, engine_grids(), &error);
            assert_int_equal(maze == NULL, (*style)->wanders);
            if (maze && !(*style)->is_one_way)
                assert_int_equal(engine_count_loops(maze), 0);
            if (!maze)
                assert_contains(error.message, "kruskal");
            maze_destroy(maze);
        }
}

typedef struct {
    double dead_ends, solution; /* percent of the cells */
} Shares;

static Shares measure(const Style *style, uint32_t side, uint32_t count)
{
    Shares shares = {0, 0};
    for (uint32_t seed = 0; seed < count; seed++) {
        Maze *maze = engine_maze(&(Recipe){{&tiling_square, {side, 0}, NULL}, style, .seed = seed});
        const double percent = 100.0 / maze->grid->cell_count / count;
        shares.dead_ends += percent * maze_count_dead_ends(maze);
        shares.solution += percent * engine_route_length(maze, maze->start, maze->goal);
        maze_destroy(maze);
    }
    return shares;
}

static void assert_shares(const Style *style, double dead_ends, double solution)
{
    const Shares shares = measure(style, 30, 1000);
    assert_float_equal(shares.dead_ends, dead_ends, 0.2);
    assert_float_equal(shares.solution, solution, solution * 0.04);
}

TEST(the_three_classic_styles_have_their_known_shares)
{
    assert_shares(&style_digging, 10.3, 26.0);
    assert_shares(&style_stick_toppling, 27.8, 8.5);
    assert_shares(&style_wall_growing, 27.7, 10.9);
}

TEST(dead_ends_agree_with_walter_pullens_figures)
{
    assert_float_equal(measure(&style_digging, 100, 10).dead_ends, 10, 1);
    assert_float_equal(measure(&style_binary_tree, 100, 10).dead_ends, 25, 1);
    assert_float_equal(measure(&style_sidewinder, 100, 10).dead_ends, 27, 1);
    assert_float_equal(measure(&style_wilson, 100, 10).dead_ends, 29, 1);
    assert_float_equal(measure(&style_aldous_broder, 100, 10).dead_ends, 29, 1);
    assert_float_equal(measure(&style_kruskal, 100, 10).dead_ends, 30, 1);
}

TEST(growing_tree_lies_between_digging_and_prim)
{
    const double between = measure(&style_growing_tree, 50, 10).dead_ends;
    assert_true(measure(&style_digging, 50, 10).dead_ends + 2 < between);
    assert_true(measure(&style_prim, 50, 10).dead_ends - 2 > between);
}

/* Chi-squared over the 192 mazes of 3x3. */
static double unevenness(const Style *style)
{
    enum { TREES = 192, EACH = 100 };
    uint64_t seen[TREES];
    unsigned counts[TREES] = {0}, distinct = 0;
    for (uint32_t seed = 0; seed < TREES * EACH; seed++) {
        Maze *maze = engine_maze(&(Recipe){{&tiling_square, {3, 0}, NULL}, style, .seed = seed});
        const uint64_t fingerprint = engine_fingerprint(maze);
        maze_destroy(maze);
        unsigned index = 0;
        while (index < distinct && seen[index] != fingerprint)
            index++;
        assert_true(index < TREES);
        distinct += index == distinct;
        seen[index] = fingerprint;
        counts[index]++;
    }
    double sum = 0;
    for (unsigned i = 0; i < TREES; i++)
        sum += pow((double)counts[i] - EACH, 2) / EACH;
    return sum;
}

TEST(wilson_and_aldous_broder_draw_all_mazes_evenly)
{
    const double once_in_a_thousand = 257; /* with 191 degrees of freedom */
    assert_true(unevenness(&style_wilson) < once_in_a_thousand);
    assert_true(unevenness(&style_aldous_broder) < once_in_a_thousand);
    assert_true(unevenness(&style_prim) > once_in_a_thousand);
}

TEST(a_style_that_does_not_fit_lists_those_that_do)
{
    Error error;
    const Recipe recipe = {.grid = {&tiling_circle, {5, 0}, NULL}, .style = &style_stick_toppling};
    assert_false(recipe_check(&recipe, &error));
    assert_string_equal(error.option, "style");
    assert_contains(error.message, "digging, wall-growing, kruskal, prim, wilson, aldous-broder, "
                                   "hunt-and-kill, growing-tree");
    assert_null(strstr(error.message, "eller"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_is_perfect_on_every_shape_and_size),
        cmocka_unit_test(holes_leave_no_loop),
        cmocka_unit_test(a_long_thin_grid_is_made_or_refused_with_a_reason),
        cmocka_unit_test(the_three_classic_styles_have_their_known_shares),
        cmocka_unit_test(dead_ends_agree_with_walter_pullens_figures),
        cmocka_unit_test(growing_tree_lies_between_digging_and_prim),
        cmocka_unit_test(wilson_and_aldous_broder_draw_all_mazes_evenly),
        cmocka_unit_test(a_style_that_does_not_fit_lists_those_that_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
