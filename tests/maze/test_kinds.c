/* Labyrinths, symmetry, letters and winding routes. */
#include <math.h>
#include <stdlib.h>

#include "grid/lettering.h"
#include "maze/code.h"
#include "maze/route.h"
#include "support/engine.h"
#include "support/unit.h"

enum { HEART = 1, CAT = 3 };

static const Tiling *const lattices[] = {&tiling_square, &tiling_circle, &tiling_hexagon,
                                         &tiling_triangle, &tiling_octagon};

enum { LATTICE_COUNT = sizeof lattices / sizeof(Tiling *) };

static const Mask *builtin(unsigned id)
{
    Error error;
    return mask_builtin(id, &error);
}

static Mask *letters(const char *text)
{
    Error error;
    Mask *mask = lettering_mask(text, &error);
    assert_non_null(mask);
    return mask;
}

static Maze *maze_for(const Wish *wish, uint32_t number)
{
    const Choice choice = engine_choose("kinds", number, wish);
    return engine_maze(&choice.recipe);
}

static void assert_wish_refused(const Wish *wish, const char *words)
{
    Error error;
    Choice choice;
    assert_false(series_choose(1, 1, wish, engine_grids(), &choice, &error));
    assert_contains(error.message, words);
}

static void assert_labyrinth(const Maze *maze, unsigned least_percent)
{
    uint32_t used = 0;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        Exit exits[MAX_EXITS];
        const unsigned count = maze_exits(maze, cell, exits);
        assert_true(cell == maze->start || cell == maze->goal ? count == 1
                                                              : count == 0 || count == 2);
        used += count > 0;
    }
    assert_int_equal(engine_route_length(maze, maze->start, maze->goal), used);
    assert_true(used * 100 >= least_percent * maze->grid->cell_count);
}

TEST(a_labyrinth_is_one_way_through_nearly_every_cell)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (unsigned i = 0; i < 8; i++) {
            const Mask *mask = i < 4 ? NULL : builtin(HEART);
            const Wish wish = {
                .recipe = {{*tiling, {0, 0}, mask}, &style_labyrinth, .doors = i % 4}};
            Maze *maze = maze_for(&wish, 1 + i);
            assert_labyrinth(maze, *tiling == &tiling_triangle ? 88 : 96);
            maze_destroy(maze);
        }
}

TEST(the_smallest_labyrinths_are_whole)
{
    for (uint32_t i = 1; i < 16; i++) {
        const GridSpec spec = {&tiling_square, {1 + i % 4, 1 + i / 4}, NULL};
        Maze *maze = engine_maze(&(Recipe){spec, &style_labyrinth, .seed = i});
        assert_labyrinth(maze, 100);
        maze_destroy(maze);
    }
}

TEST(a_labyrinths_level_is_its_length)
{
    for (Level level = 200; level <= 1000; level += 200) {
        const Wish wish = {{.grid.tiling = &tiling_square, .style = &style_labyrinth},
                           .level = level};
        assert_false(engine_choose("kinds", 1, &wish).missed);
    }
    assert_wish_refused(
        &(Wish){.recipe = {.grid.tiling = &tiling_square, .style = &style_labyrinth, .braid = 5}},
        "takes no --braid");
}

/* Found by position, not as the engine finds it. */
static bool is_open_at(const Maze *maze, Point at)
{
    for (uint32_t wall = 0; wall < maze->grid->wall_count; wall++)
        if (point_distance(grid_wall_middle(maze->grid, wall), at) < 0.05)
            return maze->open[wall];
    return false;
}

static unsigned percent_symmetric(const Maze *maze)
{
    const Grid *grid = maze->grid;
    const bool is_triangle = grid->spec.tiling == &tiling_triangle;
    const Point centre = {grid->width / 2, grid->height * (is_triangle ? 2.0 / 3 : 0.5)};
    const Point post = point_subtract(grid_post(grid, 0), centre);
    const double lean = grid->arcs ? 2 * atan2(post.x, -post.y) : 0;
    uint32_t open = 0, alike = 0;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++) {
        if (!maze->open[wall] || grid_is_border(grid, wall))
            continue;
        const Point at = point_subtract(grid_wall_middle(grid, wall), centre);
        const Point image = maze->recipe.symmetry == SYMMETRY_MIRROR
                                ? point_rotate((Point){-at.x, at.y}, lean)
                                : point_rotate(at, is_triangle ? 2 * M_PI / 3 : M_PI);
        open++;
        alike += is_open_at(maze, point_add(centre, image));
    }
    return open ? alike * 100 / open : 0;
}

TEST(a_symmetric_maze_is_perfect_and_nearly_its_own_image)
{
    for (unsigned i = 0; i < 4 * LATTICE_COUNT; i++) {
        Wish wish = {.recipe = {.grid.tiling = lattices[i / 4], .symmetry = 1 + i % 2}};
        wish.recipe.style = i % 4 < 2 ? &style_digging : &style_wall_growing;
        Maze *maze = maze_for(&wish, 1 + i);
        assert_int_equal(engine_count_loops(maze), 0);
        assert_in_range(percent_symmetric(maze), 95, 100);
        maze_destroy(maze);

        wish.recipe.braid = 100;
        maze = maze_for(&wish, 1 + i);
        assert_in_range(percent_symmetric(maze), 93, 100);
        maze_destroy(maze);
    }
}

TEST(a_symmetric_weave_is_perfect_and_has_each_bridge_twice)
{
    for (uint32_t i = 0; i < 40; i++) {
        const uint32_t side = 12 + i % 5;
        Wish wish = {.recipe = {{&tiling_square, {side, 0}, NULL}, .symmetry = 1 + i % 2}};
        wish.recipe.weave = i % 4 < 2 ? 100 : 45;
        wish.recipe.braid = i < 32 ? 0 : 60;
        Maze *maze = maze_for(&wish, 1 + i);
        assert_true(maze->tunnel_count > 0);
        assert_true(wish.recipe.braid || engine_count_loops(maze) == 0);
        assert_in_range(percent_symmetric(maze), 90, 100);
        for (uint32_t cell = 0; cell < side * side; cell++) {
            const uint32_t row = i % 2 ? side - 1 - cell / side : cell / side;
            assert_int_equal(maze_is_bridge(maze, cell),
                             maze_is_bridge(maze, row * side + side - 1 - cell % side));
        }
        maze_destroy(maze);
    }
}

TEST(a_silhouette_is_symmetric_on_every_shape_or_refused)
{
    for (unsigned i = 0; i < 2 * LATTICE_COUNT; i++) {
        const GridSpec spec = {lattices[i / 2], {0, 0}, builtin(HEART)};
        const Wish wish = {{spec, .symmetry = SYMMETRY_MIRROR}, .level = i % 2 ? 400 : LEVEL_NONE};
        Maze *maze = maze_for(&wish, 1);
        assert_int_equal(engine_count_loops(maze), 0);
        maze_destroy(maze);
    }
    Wish wish = {.recipe = {{&tiling_square, {0, 0}, builtin(HEART)}, .symmetry = SYMMETRY_TURN}};
    assert_wish_refused(&wish, "use --symmetry mirror");
    wish.recipe.grid.mask = builtin(CAT);
    assert_wish_refused(&wish, "upside down; leave out --symmetry");
    wish.recipe = (Recipe){{&tiling_hexagon, {12, 8}, NULL}, .symmetry = SYMMETRY_MIRROR};
    assert_wish_refused(&wish, "try --size 11x8");
}

TEST(letters_stay_whole_on_every_shape_at_the_lowest_level)
{
    Mask *mask = letters("Zoë");
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Maze *maze = maze_for(&(Wish){.recipe.grid = {*tiling, {0, 0}, mask}, .level = 100}, 1);
        /* Organic letters can be read at half the size. */
        const uint32_t least = maze->grid->bends ? 30 : 120;
        assert_true(maze->grid->cell_count > least && maze->grid->dropped_cells <= 1);
        maze_destroy(maze);
    }
    assert_wish_refused(&(Wish){.recipe.grid = {&tiling_square, {12, 0}, mask}},
                        "cells across to be read");
    mask_destroy(mask);
}

TEST(case_and_the_spelling_of_an_accent_do_not_matter)
{
    Mask *plain = letters("ZOE"), *composed = letters("ZOË"), *apart = letters(" zoe\u0308 ");
    assert_int_equal(composed->fingerprint, apart->fingerprint);
    assert_int_not_equal(composed->fingerprint, plain->fingerprint);
    assert_false(lettering_can_set("Зоя"));
    assert_false(lettering_can_set("\u0308a"));
    mask_destroy(plain);
    mask_destroy(composed);
    mask_destroy(apart);
}

TEST(a_code_asks_for_its_letters_and_finds_them_in_a_list)
{
    Mask *emma = letters("EMMA"), *anna = letters("ANNA");
    Recipe recipe =
        engine_choose("a", 1, &(Wish){.recipe.grid = {&tiling_square, {0, 0}, emma}}).recipe;
    char code[CODE_SIZE];
    code_format(&recipe, code);
    Error error;
    assert_false(code_parse(code, NULL, &recipe, &error));
    assert_contains(error.message, "give them with --mask-text");
    assert_false(code_parse(code, anna, &recipe, &error));
    assert_contains(error.message, "spells something else");
    assert_true(
        code_parse_among(code, (Given[]){{.mask = anna}, {.mask = emma}}, 2, &recipe, &error));
    assert_ptr_equal(recipe.grid.mask, emma);
    mask_destroy(emma);
    mask_destroy(anna);
}

static void assert_winds(const Maze *maze)
{
    const Grid *grid = maze->grid;
    Error error;
    Route route;
    assert_true(route_find(maze, maze->start, maze->goal, &route, &error));
    uint32_t turns = 0, on_rim = 0;
    for (uint32_t i = 0; i < route.length; i++) {
        bool is_on_rim = false;
        for (uint32_t side = 0; side < grid_side_count(grid, route.cells[i]); side++)
            is_on_rim |= grid_is_border(grid, grid_sides(grid, route.cells[i])[side]);
        on_rim += is_on_rim;
        if (i < 2)
            continue;
        const Point here = grid_centre(grid, route.cells[i - 1]);
        turns += fabs(point_turn(point_subtract(here, grid_centre(grid, route.cells[i - 2])),
                                 point_subtract(grid_centre(grid, route.cells[i]), here))) > 0.6;
    }
    assert_true(turns >= 4 && 2 * on_rim <= route.length);
    route_clear(&route);
}

TEST(a_winding_route_turns_and_leaves_the_rim)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++)
        for (uint32_t number = 1; number <= 4; number++) {
            Wish wish = {.recipe.grid.tiling = *tiling, .winding = true};
            if (number % 2)
                wish.level = (Level)(50 + 50 * number);
            else
                wish.recipe.grid.size = size_named(*tiling, NULL, SIZE_TINY);
            Maze *maze = maze_for(&wish, number);
            assert_winds(maze);
            maze_destroy(maze);
        }
    const Wish thin = {.recipe.grid = {&tiling_square, {9, 2}, NULL}, .winding = true};
    assert_true(engine_choose("kinds", 1, &thin).dull);
}

static Mask *snake(uint32_t size)
{
    uint8_t *inside = malloc((size_t)size * size);
    for (uint32_t y = 0; y < size; y++)
        for (uint32_t x = 0; x < size; x++)
            inside[y * size + x] = y % 2 == 0 || x == (y % 4 == 1 ? size - 1 : 0);
    Error error;
    Mask *mask = mask_create(inside, size, size, &error);
    free(inside);
    return mask;
}

TEST(slow_walks_are_refused_under_a_mask_and_for_a_level)
{
    Mask *mask = snake(301), *small = snake(31);
    assert_wish_refused(
        &(Wish){.recipe = {{&tiling_square, {301, 0}, mask}, .style = &style_wilson}}, "kruskal");
    const Wish quick = {.recipe = {{&tiling_square, {31, 0}, small}, .style = &style_wilson}};
    assert_ptr_equal(engine_choose("kinds", 1, &quick).recipe.style, &style_wilson);
    assert_wish_refused(
        &(Wish){{{&tiling_square, {3000, 3}, NULL}, .style = &style_aldous_broder}, .level = 1000},
        "kruskal");
    mask_destroy(mask);
    mask_destroy(small);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_labyrinth_is_one_way_through_nearly_every_cell),
        cmocka_unit_test(the_smallest_labyrinths_are_whole),
        cmocka_unit_test(a_labyrinths_level_is_its_length),
        cmocka_unit_test(a_symmetric_maze_is_perfect_and_nearly_its_own_image),
        cmocka_unit_test(a_symmetric_weave_is_perfect_and_has_each_bridge_twice),
        cmocka_unit_test(a_silhouette_is_symmetric_on_every_shape_or_refused),
        cmocka_unit_test(letters_stay_whole_on_every_shape_at_the_lowest_level),
        cmocka_unit_test(case_and_the_spelling_of_an_accent_do_not_matter),
        cmocka_unit_test(a_code_asks_for_its_letters_and_finds_them_in_a_list),
        cmocka_unit_test(a_winding_route_turns_and_leaves_the_rim),
        cmocka_unit_test(slow_walks_are_refused_under_a_mask_and_for_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
