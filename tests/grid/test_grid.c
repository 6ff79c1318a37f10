/* The wall graph of every tiling. */
#include "grid/grid.h"
#include "support/unit.h"

static Grid *create(const Tiling *tiling, uint32_t columns, uint32_t rows)
{
    Error error;
    Grid *grid = grid_create(&(GridSpec){tiling, {columns, rows}, NULL}, &error);
    if (!grid)
        fail_msg("%s", error.message);
    return grid;
}

static void for_every_grid(void (*check)(const Grid *))
{
    static const GridSize sizes[] = {{2, 0}, {3, 0}, {7, 0}, {24, 0}, {2, 1},
                                     {2, 2}, {9, 1}, {2, 9}, {5, 4},  {8, 11}};
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
            if (!sizes[i].rows || (*tiling)->has_rectangle) {
                Grid *grid = create(*tiling, sizes[i].columns, sizes[i].rows);
                check(grid);
                grid_destroy(grid);
            }
}

static uint32_t end_of(const Grid *grid, uint32_t wall, uint32_t cell, unsigned end)
{
    return grid->walls[wall].posts[end ^ (grid->walls[wall].cells[0] != cell)];
}

static void check_outlines(const Grid *grid)
{
    assert_int_equal(grid->post_count + grid->cell_count, grid->wall_count + 1); /* Euler */
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        const uint32_t *sides = grid_sides(grid, cell), count = grid_side_count(grid, cell);
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t to = end_of(grid, sides[i], cell, 1);
            assert_int_equal(to, end_of(grid, sides[(i + 1) % count], cell, 0));

            const Point from = grid_post(grid, end_of(grid, sides[i], cell, 0));
            assert_true(point_cross(point_subtract(grid_post(grid, to), from),
                                    point_subtract(grid_centre(grid, cell), from)) > 0);
            const uint32_t next = grid_across(grid, sides[i], cell);
            if (next != GRID_NONE)
                assert_int_equal(grid_wall_between(grid, next, cell), sides[i]);
        }
    }
}

TEST(cells_are_closed_clockwise_outlines_that_share_walls)
{
    for_every_grid(check_outlines);
}

/* Organic cells are only estimated, and have gates only where the rim is straight enough. They have
 * tests of their own. */
static void check_measures(const Grid *grid)
{
    if (grid->bends)
        return;
    assert_int_equal(grid_spec_cells(&grid->spec), grid->cell_count);
    assert_float_equal(grid_spec_extent(&grid->spec).x, grid->width, 1e-9);
    assert_float_equal(grid_spec_extent(&grid->spec).y, grid->height, 1e-9);

    Point low = {INFINITY, INFINITY}, high = {0, 0};
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        const Point from = grid_post(grid, grid->walls[wall].posts[0]);
        const Point to = grid_post(grid, grid->walls[wall].posts[1]);
        const Point middle = grid_wall_middle(grid, wall);
        low = (Point){fmin(low.x, fmin(from.x, middle.x)), fmin(low.y, fmin(from.y, middle.y))};
        high = (Point){fmax(high.x, fmax(from.x, middle.x)), fmax(high.y, fmax(from.y, middle.y))};
        const double length = 2 * point_distance(from, middle);
        assert_true(length > grid->spec.tiling->corridor - 0.001);
        if (grid_is_arc(grid, wall))
            assert_float_equal(point_distance(from, grid->pole), point_distance(to, grid->pole),
                               1e-4);
    }
    assert_true(point_length(low) < 0.001);
    assert_true(point_distance(high, (Point){grid->width, grid->height}) < 0.001);
}

TEST(cell_counts_extents_and_corridors_are_true)
{
    for_every_grid(check_measures);
}

static void check_gates(const Grid *grid)
{
    unsigned corners = 0;
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        assert_true(grid_is_border(grid, grid->gates[i]));
        corners += grid->gates[i] == grid->entrance || grid->gates[i] == grid->exit;
    }
    assert_int_equal(corners, 2);

    /* Without a mask, any cell on the rim can have a door. */
    for (uint32_t wall = 0; !grid->bends && wall < grid->wall_count; wall++) {
        bool has_gate = !grid_is_border(grid, wall);
        for (uint32_t i = 0; i < grid->gate_count && !has_gate; i++)
            has_gate = grid->walls[grid->gates[i]].cells[0] == grid->walls[wall].cells[0];
        assert_true(has_gate);
    }
    assert_int_not_equal(grid->walls[grid->entrance].cells[0], grid->walls[grid->exit].cells[0]);
    assert_int_not_equal(grid->walls[grid->entrance].cells[0], grid->middle);
}

TEST(gates_are_on_the_rim)
{
    for_every_grid(check_gates);
}

TEST(a_square_runs_row_by_row_from_the_top_left_to_the_bottom_right)
{
    for (uint32_t columns = 1; columns <= 4; columns++)
        for (uint32_t rows = 1 + (columns == 1); rows <= 4; rows++) {
            Grid *grid = create(&tiling_square, columns, rows);
            for (uint32_t cell = 0; cell < columns * rows; cell++) {
                const uint32_t row = cell / columns;
                assert_true(grid_centre(grid, cell).x == cell % columns + 0.5);
                assert_true(grid_centre(grid, cell).y == row + 0.5);
            }
            assert_int_equal(grid->entrance, grid_sides(grid, 0)[SIDE_TOP]);
            assert_int_equal(grid->exit, grid_sides(grid, columns * rows - 1)[SIDE_BOTTOM]);
            grid_destroy(grid);
        }
}

TEST(a_circle_is_entered_at_the_very_top)
{
    for (uint32_t rings = 1; rings <= 30; rings++) {
        Grid *grid = create(&tiling_circle, rings, 0);
        assert_true(point_distance(grid_wall_middle(grid, grid->entrance), (Point){rings + 1, 0}) <
                    1e-3);
        assert_true(point_distance(grid_centre(grid, grid->middle), grid->pole) == 0);
        grid_destroy(grid);
    }
}

TEST(a_hexagon_runs_from_its_top_left_corner_to_the_opposite_one)
{
    for (uint32_t n = 2; n <= 12; n++) {
        Grid *grid = create(&tiling_hexagon, n, 0);
        assert_int_equal(grid->walls[grid->entrance].cells[0], 0);
        assert_int_equal(grid->walls[grid->exit].cells[0], grid->cell_count - 1);
        assert_true(grid->height > grid->width);
        grid_destroy(grid);
    }
}

TEST(a_named_size_has_about_as_many_cells_in_every_shape)
{
    for (NamedSize name = SIZE_TINY; name < SIZE_COUNT; name++) {
        const uint64_t squares = tiling_square.named_sizes[name] * tiling_square.named_sizes[name];
        for (const Tiling *const *tiling = tilings; *tiling; tiling++)
            assert_in_range((*tiling)->count_cells((GridSize){(*tiling)->named_sizes[name], 0}),
                            squares * 8 / 10, squares * 12 / 10);
    }
}

static void assert_refused(const Tiling *tiling, uint32_t columns, uint32_t rows, const char *cause)
{
    Error error;
    assert_null(grid_create(&(GridSpec){tiling, {columns, rows}, NULL}, &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
    assert_string_equal(error.option, "size");
    assert_contains(error.message, cause);
}

TEST(impossible_sizes_are_refused)
{
    assert_refused(&tiling_square, 1, 1, "at least 2 cells");
    assert_refused(&tiling_hexagon, 1, 1, "at least 2 cells");
    assert_refused(&tiling_triangle, 1, 0, "at least 2 cells");
    assert_refused(&tiling_triangle, 1, 5, "--size 2x5");
    assert_refused(&tiling_circle, 4, 5, "one number");
    assert_refused(&tiling_square, 2001, 2000, "4,000,000");
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        assert_refused(*tiling, 0, 0, "at least 2 cells");
        assert_refused(*tiling, 2001, 0, *tiling == &tiling_organic ? "250,000" : "4,000,000");
        assert_refused(*tiling, UINT32_MAX, 0,
                       *tiling == &tiling_organic ? "250,000" : "4,000,000");
    }
    Error error;
    assert_true(grid_spec_check(&(GridSpec){&tiling_square, {2000, 0}, NULL}, &error));
}

TEST(integer_geometry_agrees_with_the_library)
{
    for (uint32_t share = 0; share < 360; share++) {
        const Point spot = spot_point(spot_polar((int64_t)1000 * SPOT_UNIT, share, 360));
        assert_true(point_distance(spot, point_polar(1000, (share - 90.0) * M_PI / 180)) < 1e-4);
    }
    assert_int_equal(integer_root(0), 0);
    assert_int_equal(integer_root(UINT64_C(4000000000) * 4000000000 - 1), 3999999999);
    assert_int_equal(integer_root(UINT64_MAX), UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_closed_clockwise_outlines_that_share_walls),
        cmocka_unit_test(cell_counts_extents_and_corridors_are_true),
        cmocka_unit_test(gates_are_on_the_rim),
        cmocka_unit_test(a_square_runs_row_by_row_from_the_top_left_to_the_bottom_right),
        cmocka_unit_test(a_circle_is_entered_at_the_very_top),
        cmocka_unit_test(a_hexagon_runs_from_its_top_left_corner_to_the_opposite_one),
        cmocka_unit_test(a_named_size_has_about_as_many_cells_in_every_shape),
        cmocka_unit_test(impossible_sizes_are_refused),
        cmocka_unit_test(integer_geometry_agrees_with_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
