/* tests.mk links this with all of grid, styles and maze, and no library but C's and cmocka. */
#include "maze/code.h"
#include "maze/grid_cache.h"
#include "maze/maze.h"
#include "support/unit.h"

TEST(a_code_becomes_a_maze)
{
    Error error;
    Recipe recipe;
    assert_true(code_parse("X2KZ-HQ00-03W6", NULL, &recipe, &error));
    GridCache *grids = grid_cache_create(&error);
    Maze *maze = maze_create(&recipe, grids, &error);
    assert_non_null(maze);
    assert_int_equal(maze->grid->cell_count, 9);
    assert_int_equal(maze_count_dead_ends(maze), 3);
    maze_destroy(maze);
    grid_cache_destroy(grids);
}

TEST(a_wrong_code_becomes_an_error)
{
    Error error;
    Recipe recipe;
    assert_false(code_parse("X2KZ-HQ00-03W7", NULL, &recipe, &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_becomes_a_maze),
        cmocka_unit_test(a_wrong_code_becomes_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
