#include <glib.h>
#include <stdlib.h>

#include "game/steering.h"
#include "maze/code.h"
#include "support/engine.h"
#include "support/unit.h"

static unsigned count_directions_to(const uint32_t cells[DIRECTION_COUNT], uint32_t cell)
{
    unsigned count = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        count += cells[direction] == cell;
    return count;
}

static void check_cell(const Maze *maze, uint32_t cell, uint32_t came_from)
{
    Exit exits[MAX_EXITS];
    const unsigned count = maze_exits(maze, cell, exits);
    const Steering steering = steering_at(maze, cell, came_from);
    unsigned leading_somewhere = 0;
    for (unsigned way = 0; way < count; way++) {
        assert_int_equal(count_directions_to(steering.own, exits[way].cell), 1);
        assert_true(count_directions_to(steering.any, exits[way].cell) >= 1);
        leading_somewhere += count_directions_to(steering.any, exits[way].cell);
        const Point heading = point_unit(point_subtract(
            grid_wall_middle(maze->grid, exits[way].wall), grid_centre(maze->grid, cell)));
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
            if (steering.any[direction] == exits[way].cell)
                assert_true(point_dot(heading, point_polar(1, (direction - 2.0) * M_PI / 4)) > 0);
    }
    assert_int_equal(leading_somewhere + count_directions_to(steering.any, GRID_NONE),
                     DIRECTION_COUNT);
}

static void check_every_cell(const Maze *maze)
{
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        Exit exits[MAX_EXITS];
        check_cell(maze, cell, GRID_NONE);
        for (unsigned way = maze_exits(maze, cell, exits); way-- > 0;)
            check_cell(maze, cell, exits[way].cell);
    }
}

static Maze *medium_maze(const Tiling *tiling, uint8_t weave)
{
    const GridSpec grid = {tiling, size_named(tiling, NULL, SIZE_MEDIUM), NULL};
    return engine_maze(&(Recipe){.grid = grid, .style = &style_digging, .weave = weave});
}

static void open_every_wall(Maze *maze)
{
    memset(maze->open, 1, maze->grid->wall_count);
}

TEST(every_exit_has_a_direction_that_points_its_way)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Maze *maze = medium_maze(*tiling, 0);
        check_every_cell(maze);
        open_every_wall(maze);
        check_every_cell(maze);
        maze_destroy(maze);
    }
}

TEST(tunnels_are_steered_like_any_exit)
{
    Maze *maze = medium_maze(&tiling_square, 80);
    assert_true(maze->tunnel_count > 0);
    check_every_cell(maze);
    maze_destroy(maze);
}

TEST(on_squares_an_arrow_never_turns_a_corner)
{
    Maze *maze = medium_maze(&tiling_square, 0);
    const Grid *grid = maze->grid;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        const Steering steering = steering_at(maze, cell, GRID_NONE);
        for (Side side = SIDE_TOP; side <= SIDE_LEFT; side++) {
            const uint32_t wall = grid_sides(grid, cell)[side];
            assert_int_equal(steering.any[2 * side],
                             maze->open[wall] ? grid_across(grid, wall, cell) : GRID_NONE);
        }
    }
    maze_destroy(maze);
}

TEST(a_key_between_two_exits_goes_on_rather_than_back)
{
    Maze *maze = medium_maze(&tiling_hexagon, 0);
    const uint32_t cell = maze->grid->middle;
    const uint32_t *sides = grid_sides(maze->grid, cell);
    const uint32_t up_right = grid_across(maze->grid, sides[1], cell);
    const uint32_t down_right = grid_across(maze->grid, sides[2], cell);
    memset(maze->open, 0, maze->grid->wall_count);
    maze->open[sides[1]] = maze->open[sides[2]] = 1;
    assert_int_equal(steering_at(maze, cell, up_right).any[DIRECTION_RIGHT], down_right);
    assert_int_equal(steering_at(maze, cell, down_right).any[DIRECTION_RIGHT], up_right);
    maze_destroy(maze);
}

TEST(the_four_arrows_serve_nearly_every_exit_of_a_daily_shape)
{
    const Tiling *const shapes[] = {&tiling_circle, &tiling_hexagon};
    for (size_t i = 0; i < 2; i++) {
        Maze *maze = medium_maze(shapes[i], 0);
        unsigned on_diagonals = 0;
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
            const Steering steering = steering_at(maze, cell, GRID_NONE);
            for (Direction direction = 1; direction < DIRECTION_COUNT; direction += 2)
                on_diagonals += steering.own[direction] != GRID_NONE;
        }
        assert_in_range(on_diagonals, 0, maze->grid->cell_count / 50);
        maze_destroy(maze);
    }
}

/* The rows of steering.txt of this kind, each as its words after the first. */
static GPtrArray *read_rows(const char *kind)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents("tests/game/steering.txt", &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, kind))
            g_ptr_array_add(rows, g_strsplit(*line + strlen(kind) + 1, " ", 0));
    assert_true(rows->len > 0);
    return rows;
}

static void check_junction(char **words)
{
    Junction junction = {.came_from = GRID_NONE};
    for (; **words != ':'; words++, junction.count++) {
        char *end;
        junction.ways[junction.count] = (Way){junction.count, (int)strtol(*words, &end, 10)};
        if (*end == '*')
            junction.came_from = junction.count;
    }
    const Steering steering = steering_among(&junction);
    char keys[] = "........";
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (steering.any[direction] != GRID_NONE)
            keys[direction] = (char)(steering.any[direction] +
                                     (steering.own[direction] == GRID_NONE ? 'a' : 'A'));
    assert_string_equal(keys, words[1]);
}

TEST(junctions_are_steered_as_in_the_browser)
{
    g_autoptr(GPtrArray) rows = read_rows("junction");
    for (guint row = 0; row < rows->len; row++)
        check_junction(rows->pdata[row]);
}

static void list_keys(GString *text, Steering steering)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (steering.any[direction] == GRID_NONE)
            g_string_append_c(text, '.');
        else
            g_string_append_printf(text, "%u%s", steering.any[direction],
                                   steering.own[direction] == GRID_NONE ? "" : "!");
        g_string_append_c(text, direction + 1 < DIRECTION_COUNT ? ' ' : '\n');
    }
}

static int compare_exits(const void *a, const void *b)
{
    return ((const Exit *)a)->cell < ((const Exit *)b)->cell ? -1 : 1;
}

static char *digest_keys(const Maze *maze)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        Exit exits[MAX_EXITS];
        const unsigned count = maze_exits(maze, cell, exits);
        qsort(exits, count, sizeof *exits, compare_exits);
        list_keys(text, steering_at(maze, cell, GRID_NONE));
        for (unsigned way = 0; way < count; way++)
            list_keys(text, steering_at(maze, cell, exits[way].cell));
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text->str, -1);
}

TEST(whole_mazes_are_steered_as_in_the_browser)
{
    g_autoptr(GPtrArray) rows = read_rows("maze");
    for (guint row = 0; row < rows->len; row++) {
        char **words = rows->pdata[row];
        Recipe recipe;
        assert_true(code_parse(words[0], NULL, &recipe, &(Error){0}));
        Maze *maze = engine_maze(&recipe);
        check_every_cell(maze);
        g_autofree char *digest = digest_keys(maze);
        maze_destroy(maze);
        assert_string_equal(digest, words[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exit_has_a_direction_that_points_its_way),
        cmocka_unit_test(tunnels_are_steered_like_any_exit),
        cmocka_unit_test(on_squares_an_arrow_never_turns_a_corner),
        cmocka_unit_test(a_key_between_two_exits_goes_on_rather_than_back),
        cmocka_unit_test(the_four_arrows_serve_nearly_every_exit_of_a_daily_shape),
        cmocka_unit_test(junctions_are_steered_as_in_the_browser),
        cmocka_unit_test(whole_mazes_are_steered_as_in_the_browser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
