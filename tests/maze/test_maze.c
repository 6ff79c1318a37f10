/* Doors, weave, braid, routes, history and the grids. */
#include <stdlib.h>

#include "maze/route.h"
#include "support/engine.h"
#include "support/unit.h"

static Recipe plain(const Tiling *tiling, uint32_t n, uint32_t seed)
{
    return (Recipe){.grid = {tiling, {n, 0}, NULL}, .style = &style_digging, .seed = seed};
}

static void check_doors(const Recipe *recipe)
{
    Maze *maze = engine_maze(recipe);
    const Grid *grid = maze->grid;
    const bool is_disc = grid->spec.tiling == &tiling_circle && !grid->spec.mask;
    const bool ends_inside =
        recipe->doors == DOORS_CENTRE || (is_disc && recipe->doors == DOORS_CORNERS);
    unsigned gaps = 0;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        gaps += grid_is_border(grid, wall) && maze->open[wall];
    assert_int_equal(gaps, ends_inside ? 1 : 2);
    assert_int_not_equal(maze->start, maze->goal);
    assert_true(maze->open[maze->start_door]);
    assert_int_equal(grid->walls[maze->start_door].cells[0], maze->start);
    assert_int_equal(maze->goal_door == GRID_NONE, ends_inside);
    assert_int_equal(maze->goal,
                     ends_inside ? grid->middle : grid->walls[maze->goal_door].cells[0]);
    assert_int_equal(engine_count_loops(maze), 0);
    maze_destroy(maze);
}

TEST(every_kind_of_doors_works_on_every_shape_and_size)
{
    Mask *mask = engine_mask_with_holes();
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        const GridSpec specs[] = {
            {*tiling, {2, 0}, NULL}, {*tiling, {9, 0}, NULL}, {*tiling, {20, 0}, mask},
            {*tiling, {2, 1}, NULL}, {*tiling, {2, 2}, NULL}, {*tiling, {1, 2}, NULL},
        };
        const size_t count = *tiling == &tiling_circle ? 3 : *tiling == &tiling_triangle ? 5 : 6;
        for (size_t i = 0; i < count; i++)
            for (uint32_t seed = 0; seed < 32; seed++)
                check_doors(&(Recipe){specs[i], &style_digging, seed, .doors = seed % 4});
    }
    mask_destroy(mask);
}

TEST(random_doors_move_round_the_rim_and_stay_far_apart)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        unsigned quarters = 0;
        for (uint32_t seed = 0; seed < 100; seed++) {
            Recipe recipe = plain(*tiling, 10, seed);
            recipe.doors = DOORS_RANDOM;
            Maze *maze = engine_maze(&recipe);
            const Grid *grid = maze->grid;
            const Point start = grid_centre(grid, maze->start);
            quarters |= 1u << (2 * (start.x > grid->width / 2) + (start.y > grid->height / 2));
            assert_true(point_distance(start, grid_centre(grid, maze->goal)) > 0.6 * grid->width);
            maze_destroy(maze);
        }
        assert_int_equal(quarters, 0xf);
    }
}

TEST(no_two_rim_cells_are_farther_apart_than_the_farthest_doors)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        Recipe recipe = plain(tilings[seed % 5], 4, seed);
        recipe.doors = DOORS_FARTHEST;
        Maze *maze = engine_maze(&recipe);
        const Grid *grid = maze->grid;
        const uint32_t longest = engine_route_length(maze, maze->start, maze->goal);
        for (uint32_t a = 0; a < grid->gate_count; a++)
            for (uint32_t b = 0; b < a; b++)
                assert_true(engine_route_length(maze, grid->walls[grid->gates[a]].cells[0],
                                                grid->walls[grid->gates[b]].cells[0]) <= longest);
        maze_destroy(maze);
    }
}

static void check_tunnel(const Maze *maze, const Tunnel *tunnel)
{
    const Grid *grid = maze->grid;
    Exit exits[MAX_EXITS];
    const Point middle =
        point_between(grid_centre(grid, tunnel->ends[0]), grid_centre(grid, tunnel->ends[1]), 0.5);
    assert_true(point_distance(middle, grid_centre(grid, tunnel->under)) == 0);
    assert_int_equal(maze_exits(maze, tunnel->under, exits), 2);
    assert_false(tunnel->under == maze->start || tunnel->under == maze->goal);
    for (unsigned end = 0; end < 2; end++) {
        assert_false(maze->open[grid_wall_between(grid, tunnel->under, tunnel->ends[end])]);
        assert_false(maze_is_bridge(maze, tunnel->ends[end]));
        assert_int_equal(engine_route_length(maze, tunnel->ends[end], tunnel->ends[!end]), 2);
    }
}

static uint32_t check_weave(Recipe recipe, uint8_t percent)
{
    recipe.weave = percent;
    Maze *maze = engine_maze(&recipe);
    assert_int_equal(engine_count_loops(maze) > 0, recipe.braid > 0);
    const uint32_t count = maze->tunnel_count;
    for (uint32_t i = 0; i < count; i++)
        check_tunnel(maze, &maze->tunnels[i]);
    maze_destroy(maze);
    return count;
}

TEST(a_weave_stays_perfect_and_grows_with_its_percentage)
{
    Mask *mask = engine_mask_with_holes();
    for (const Style *const *style = styles; *style; style++)
        for (uint32_t seed = 0; seed < 12 && !(*style)->is_one_way; seed++) {
            Recipe recipe = {{&tiling_square, {12, 0}, NULL}, *style, seed, .doors = seed % 4};
            recipe.grid.mask = seed % 3 == 0 && !(*style)->needs_rectangle ? mask : NULL;
            recipe.braid = seed > 8 ? 100 : 0;
            const uint32_t most = check_weave(recipe, 100);
            assert_true(most > 0);
            assert_int_equal(check_weave(recipe, 50), (most + 1) / 2);
            assert_int_equal(check_weave(recipe, 1), 1);
        }
    assert_int_equal(check_weave(plain(&tiling_square, 2, 1), 100), 0);
    mask_destroy(mask);
}

TEST(only_squares_weave)
{
    Error error;
    Recipe recipe = plain(&tiling_hexagon, 5, 1);
    recipe.weave = 30;
    assert_false(recipe_check(&recipe, &error));
    assert_string_equal(error.option, "weave");
}

static uint32_t dead_ends_after(Recipe recipe, uint8_t percent)
{
    recipe.braid = percent;
    Maze *maze = engine_maze(&recipe);
    assert_int_equal(engine_count_loops(maze) > 0, percent > 0);
    const uint32_t count = maze_count_dead_ends(maze);
    maze_destroy(maze);
    return count;
}

TEST(a_braid_opens_its_share_of_the_dead_ends)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (uint32_t seed = 0; seed < 10; seed++) {
            const Recipe recipe = plain(*tiling, 14, seed);
            const uint32_t all = dead_ends_after(recipe, 0);
            assert_in_range(dead_ends_after(recipe, 50), all / 2 - 1, all / 2);
            /* The three tips of a triangle have one neighbour each. */
            assert_int_equal(dead_ends_after(recipe, 100), *tiling == &tiling_triangle ? 3 : 0);
        }
}

/* By relaxing every passage until nothing improves. */
static uint32_t count_fewest_cells(const Maze *maze)
{
    enum { MOST_CELLS = 512 };
    uint32_t lengths[MOST_CELLS];
    for (uint32_t cell = 0; cell < MOST_CELLS; cell++)
        lengths[cell] = cell == maze->start ? 1 : MOST_CELLS;
    for (bool improved = true; improved;) {
        improved = false;
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
            Exit exits[MAX_EXITS];
            for (unsigned i = maze_exits(maze, cell, exits); i-- > 0;)
                if (lengths[exits[i].cell] > lengths[cell] + 1) {
                    lengths[exits[i].cell] = lengths[cell] + 1;
                    improved = true;
                }
        }
    }
    return lengths[maze->goal];
}

TEST(the_route_through_a_braid_is_a_shortest_one)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        Recipe recipe = plain(tilings[seed % 5], 9, seed);
        recipe.braid = 70;
        Maze *maze = engine_maze(&recipe);
        Error error;
        Route route;
        assert_true(route_find(maze, maze->start, maze->goal, &route, &error));
        assert_int_equal(route.length, count_fewest_cells(maze));
        assert_int_equal(route.cells[0], maze->start);
        assert_int_equal(route.cells[route.length - 1], maze->goal);
        for (uint32_t i = 1; i < route.length; i++)
            assert_true(
                maze->open[grid_wall_between(maze->grid, route.cells[i - 1], route.cells[i])]);
        route_clear(&route);
        maze_destroy(maze);
    }
}

TEST(replaying_the_history_gives_the_maze)
{
    for (const Style *const *style = styles; *style; style++) {
        Recipe recipe = {{&tiling_square, {9, 0}, NULL}, *style, 5, .doors = DOORS_RANDOM};
        recipe.weave = (*style)->is_one_way ? 0 : 60;
        recipe.braid = (*style)->is_one_way ? 0 : 40;
        Error error;
        Maze *maze = engine_maze(&recipe);
        Maze *recorded = maze_create_recorded(&recipe, engine_grids(), &error);
        assert_int_equal(maze->history.count, 0);
        assert_int_equal(engine_fingerprint(maze), engine_fingerprint(recorded));

        uint8_t open[2 * 9 * 10];
        for (uint32_t wall = 0; wall < sizeof open; wall++)
            open[wall] = (*style)->builds_walls && !grid_is_border(maze->grid, wall);
        for (uint32_t i = 0; i < recorded->history.count; i++)
            open[recorded->history.walls[i]] ^= 1;
        assert_memory_equal(open, maze->open, sizeof open);
        maze_destroy(maze);
        maze_destroy(recorded);
    }
}

TEST(a_cache_shares_a_grid_and_keeps_it_while_it_is_held)
{
    Error error;
    GridCache *grids = grid_cache_create(&error);
    const Grid *held = grid_cache_acquire(grids, &(GridSpec){&tiling_square, {7, 0}, NULL}, &error);
    for (uint32_t rows = 2; rows < 100; rows++)
        grid_cache_release(
            grids,
            grid_cache_acquire(grids, &(GridSpec){&tiling_square, {40, rows}, NULL}, &error));
    assert_ptr_equal(held,
                     grid_cache_acquire(grids, &(GridSpec){&tiling_square, {7, 7}, NULL}, &error));
    assert_int_equal(held->cell_count, 49);
    grid_cache_destroy(grids);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_doors_works_on_every_shape_and_size),
        cmocka_unit_test(random_doors_move_round_the_rim_and_stay_far_apart),
        cmocka_unit_test(no_two_rim_cells_are_farther_apart_than_the_farthest_doors),
        cmocka_unit_test(a_weave_stays_perfect_and_grows_with_its_percentage),
        cmocka_unit_test(only_squares_weave),
        cmocka_unit_test(a_braid_opens_its_share_of_the_dead_ends),
        cmocka_unit_test(the_route_through_a_braid_is_a_shortest_one),
        cmocka_unit_test(replaying_the_history_gives_the_maze),
        cmocka_unit_test(a_cache_shares_a_grid_and_keeps_it_while_it_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
