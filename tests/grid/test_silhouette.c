/* Grids under a mask. */
#include "base/random.h"
#include "support/engine.h"
#include "support/unit.h"

static Grid *create(const Tiling *tiling, uint32_t columns, const Mask *mask)
{
    Error error;
    Grid *grid = grid_create(&(GridSpec){tiling, {columns, 0}, mask}, &error);
    if (!grid)
        fail_msg("%s: %s", tiling->name, error.message);
    return grid;
}

TEST(a_coarse_mask_at_its_own_width_gives_exactly_its_cells)
{
    Mask *mask = engine_mask_with_holes();
    Grid *grid = create(&tiling_square, mask->width, mask);
    uint32_t cell = 0;
    for (uint32_t y = 0; y < mask->height; y++)
        for (uint32_t x = 0; x < mask->width; x++)
            if (mask->inside[y * mask->width + x])
                assert_true(point_distance(grid_centre(grid, cell++), (Point){x + 0.5, y + 0.5}) ==
                            0);
    assert_int_equal(grid->cell_count, cell);
    assert_int_equal(grid->dropped_cells, 0);
    grid_destroy(grid);
    mask_destroy(mask);
}

TEST(no_gate_opens_into_a_hole_even_one_that_touches_the_outside)
{
    Mask *mask = engine_mask_with_holes();
    Grid *grid = create(&tiling_square, mask->width, mask);
    assert_int_equal(grid->gate_count, 2 * (mask->width + mask->height));
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        const uint32_t wall = grid->gates[i];
        const Point outside = point_between(grid_centre(grid, grid->walls[wall].cells[0]),
                                            grid_wall_middle(grid, wall), 2);
        assert_true(outside.x < 1 || outside.y < 1 || outside.x > grid->width - 1 ||
                    outside.y > grid->height - 1);
    }
    grid_destroy(grid);
    mask_destroy(mask);
}

TEST(a_ring_keeps_its_hole_in_every_shape)
{
    Mask *mask = engine_mask("###/#.#/###/");
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Grid *grid = create(*tiling, 30, mask);
        assert_int_equal(grid->post_count + grid->cell_count, grid->wall_count); /* Euler */
        const Point centre = {grid->width / 2, grid->height / 2};
        for (uint32_t i = 0; i < grid->gate_count; i++)
            assert_true(point_distance(grid_wall_middle(grid, grid->gates[i]), centre) >
                        grid->width * 0.4);
        grid_destroy(grid);
    }
    mask_destroy(mask);
}

TEST(no_gate_opens_into_a_bay_too_narrow_for_a_marker)
{
    Mask *mask = engine_mask("#####.#####/#####.#####/#####.#####/#####.#####/#####.#####/"
                             "#####.#####/#####.#####/#####.#####/###########/###########/");
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Grid *grid = create(*tiling, 66, mask);
        const Point centre = {grid->width / 2, grid->height / 2};
        for (uint32_t i = 0; i < grid->gate_count; i++)
            assert_true(point_distance(grid_wall_middle(grid, grid->gates[i]), centre) >
                        grid->height * 0.35);
        grid_destroy(grid);
    }
    mask_destroy(mask);
}

enum { LACE = 14 };

/* Marks the blank pixels that lead to the edge. The result has a blank border of one pixel. */
static void find_outside(const Mask *mask, bool outside[LACE + 2][LACE + 2])
{
    for (unsigned pass = 0; pass < LACE * LACE; pass++)
        for (uint32_t y = 0; y < LACE + 2; y++)
            for (uint32_t x = 0; x < LACE + 2; x++)
                outside[y][x] = x - 1 >= mask->width || y - 1 >= mask->height ||
                                (!mask->inside[(y - 1) * mask->width + x - 1] &&
                                 (outside[y - 1][x] || outside[y + 1][x] || outside[y][x - 1] ||
                                  outside[y][x + 1]));
}

static void check_gates_lead_outside(const Grid *grid)
{
    bool outside[LACE + 2][LACE + 2] = {{false}};
    find_outside(grid->spec.mask, outside);
    for (uint32_t i = 0; i < grid->gate_count; i++) {
        const uint32_t wall = grid->gates[i];
        const Point beyond = point_between(grid_centre(grid, grid->walls[wall].cells[0]),
                                           grid_wall_middle(grid, wall), 2);
        assert_true(outside[(int)(beyond.y + 1)][(int)(beyond.x + 1)]);
    }
}

TEST(random_lace_gives_a_perfect_maze_or_falls_apart)
{
    Random random = random_start(1, 0);
    unsigned made = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        uint8_t inside[LACE * LACE];
        for (size_t i = 0; i < sizeof inside; i++)
            inside[i] = random_below(&random, 100) < 78;
        Error error;
        Mask *mask = mask_create(inside, LACE, LACE, &error);
        const Tiling *tiling = tilings[seed % 2 ? 0 : seed % 5];
        const Recipe recipe = {
            {tiling, {LACE, 0}, mask}, &style_wall_growing, seed, .doors = seed / 2 % 4};
        Maze *maze = maze_create(&recipe, engine_grids(), &error);
        if (maze)
            assert_int_equal(engine_count_loops(maze), 0);
        else
            assert_contains(error.message, "falls apart");
        if (maze && tiling == &tiling_square && maze->grid->dropped_cells == 0)
            check_gates_lead_outside(maze->grid);
        made += maze != NULL;
        maze_destroy(maze);
        mask_destroy(mask);
    }
    assert_true(made > 300);
}

TEST(specks_are_left_out_and_take_no_room)
{
    Mask *mask = engine_mask("#....../.#####./.#####./.#####./.#####./......#/");
    Grid *grid = create(&tiling_square, 7, mask);
    assert_int_equal(grid->cell_count, 20);
    assert_int_equal(grid->dropped_cells, 2);
    assert_true(grid->width == 5 && grid->height == 4);
    assert_true(point_distance(grid_centre(grid, 0), (Point){0.5, 0.5}) == 0);
    grid_destroy(grid);
    mask_destroy(mask);
}

static void assert_refused(const char *picture, uint32_t columns, const char *cause,
                           const char *mend)
{
    Error error;
    Mask *mask = engine_mask(picture);
    assert_null(grid_create(&(GridSpec){&tiling_square, {columns, 0}, mask}, &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
    assert_contains(error.message, cause);
    assert_contains(error.message, mend);
    mask_destroy(mask);
}

TEST(a_mask_that_cannot_hold_a_maze_says_what_to_try)
{
    assert_refused("##../##../..##/..##/", 8, "falls apart", "so that they touch");
    assert_refused("#/", 1, "no room", "--size");
    assert_refused("#......./......../......../.......#/", 2, "no room", "--size");
    assert_refused("#/", 2001, "4,000,000", "--size");
    assert_refused("#/#/#/#/#/#/#/#/", UINT32_MAX, "4,000,000", "--size");
}

TEST(estimates_are_near_and_the_extent_is_never_exceeded)
{
    Error error;
    for (const BuiltinMask *builtin = builtin_masks; builtin->name; builtin++)
        for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
            const Mask *mask = mask_builtin(builtin->id, &error);
            Grid *grid = create(*tiling, size_named(*tiling, mask, SIZE_MEDIUM).columns, mask);
            const uint64_t cells = grid_spec_cells(&grid->spec);
            const Point extent = grid_spec_extent(&grid->spec);
            assert_in_range(grid->cell_count, cells * 85 / 100, cells * 115 / 100);
            assert_true(grid->width <= extent.x && grid->height <= extent.y);
            assert_float_equal(grid->height / grid->width * mask->width / mask->height, 1, 0.15);
            grid_destroy(grid);
        }
}

TEST(columns_and_rows_are_a_box_for_the_mask_to_fit)
{
    Mask *mask = engine_mask("#/#/");
    assert_int_equal(grid_spec_canonical(&(GridSpec){&tiling_square, {30, 20}, mask}).size.columns,
                     10);
    assert_int_equal(grid_spec_canonical(&(GridSpec){&tiling_square, {6, 20}, mask}).size.columns,
                     6);
    mask_destroy(mask);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coarse_mask_at_its_own_width_gives_exactly_its_cells),
        cmocka_unit_test(no_gate_opens_into_a_hole_even_one_that_touches_the_outside),
        cmocka_unit_test(a_ring_keeps_its_hole_in_every_shape),
        cmocka_unit_test(no_gate_opens_into_a_bay_too_narrow_for_a_marker),
        cmocka_unit_test(random_lace_gives_a_perfect_maze_or_falls_apart),
        cmocka_unit_test(specks_are_left_out_and_take_no_room),
        cmocka_unit_test(a_mask_that_cannot_hold_a_maze_says_what_to_try),
        cmocka_unit_test(estimates_are_near_and_the_extent_is_never_exceeded),
        cmocka_unit_test(columns_and_rows_are_a_box_for_the_mask_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
