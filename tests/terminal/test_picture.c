#include "support/engine.h"
#include "support/unit.h"
#include "terminal/picture.h"

static Error error;

static Maze *maze_of(const Tiling *tiling, GridSize size)
{
    return engine_maze(&(Recipe){{tiling, size, NULL}, &style_digging, .seed = 3});
}

static Canvas *draw(const Game *game, View *view, Window window)
{
    const Grid *grid = game->maze->grid;
    view_aim(view, grid, window, grid_centre(grid, game_position(game)));
    Canvas *canvas = canvas_create(window.size.column, window.size.row);
    picture_draw_game(canvas, view, game);
    return canvas;
}

static unsigned count_symbol(const Canvas *canvas, gunichar symbol)
{
    unsigned count = 0;
    for (int i = 0; i < canvas->columns * canvas->rows; i++)
        count += canvas->tiles[i].symbol == symbol;
    return count;
}

static bool has_dot(const Canvas *canvas, int x, int y)
{
    const Tile *tile = canvas_tile(canvas, (Place){x / DOTS_ACROSS, y / DOTS_DOWN});
    return tile->dots >> (y % DOTS_DOWN * DOTS_ACROSS + x % DOTS_ACROSS) & 1;
}

/* Floods the blank dots from a point, and marks in `reached` those that it gets to. */
static void flood(const Canvas *canvas, Point from, bool *reached)
{
    const int width = canvas->columns * DOTS_ACROSS, height = canvas->rows * DOTS_DOWN;
    g_autofree int *queue = g_new(int, (size_t)width *height);
    int length = 0;
    queue[length++] = (int)lround(from.y) * width + (int)lround(from.x);
    reached[queue[0]] = true;
    for (int next = 0; next < length; next++) {
        for (int side = 0; side < 4; side++) {
            const int x = queue[next] % width + (side == 0) - (side == 1);
            const int y = queue[next] / width + (side == 2) - (side == 3);
            if (x >= 0 && y >= 0 && x < width && y < height && !reached[y * width + x] &&
                !has_dot(canvas, x, y)) {
                reached[y * width + x] = true;
                queue[length++] = y * width + x;
            }
        }
    }
}

static uint32_t count_cells_reached(const Maze *maze)
{
    const Grid *grid = maze->grid;
    const Window window = {.size = {100, 50}};
    View view = {.far = grid->spec.tiling == &tiling_square};
    view_aim(&view, grid, window, (Point){0, 0});
    assert_false(view.scrolls);
    g_autoptr(Canvas) canvas = canvas_create(window.size.column, window.size.row);
    picture_draw_walls(canvas, &view, grid, maze->open);

    const int width = canvas->columns * DOTS_ACROSS;
    g_autofree bool *reached = g_new0(bool, width * canvas->rows * DOTS_DOWN);
    flood(canvas, view_project(&view, grid_centre(grid, maze->start)), reached);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        const Point centre = view_project(&view, grid_centre(grid, cell));
        count += reached[lround(centre.y) * width + lround(centre.x)];
    }
    return count;
}

TEST(in_dots_every_passage_is_open_and_no_wall_leaks)
{
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Maze *maze = maze_of(*tiling, size_named(*tiling, NULL, SIZE_MEDIUM));
        maze->open[maze->start_door] = 0;
        if (maze->goal_door != GRID_NONE)
            maze->open[maze->goal_door] = 0;
        const uint32_t cells = maze->grid->cell_count;
        assert_int_equal(count_cells_reached(maze), cells);

        /* In a perfect maze, closing the last passage to a cell must cut that cell off. */
        Exit exits[MAX_EXITS];
        uint32_t dead_ends = 0;
        g_autofree uint8_t *closed = g_memdup2(maze->open, maze->grid->wall_count);
        for (uint32_t cell = 0; cell < cells; cell++)
            if (cell != maze->start && maze_exits(maze, cell, exits) == 1) {
                closed[exits[0].wall] = 0;
                dead_ends++;
            }
        memcpy(maze->open, closed, maze->grid->wall_count);
        assert_int_equal(count_cells_reached(maze), cells - dead_ends);
        maze_destroy(maze);
    }
}

TEST(square_walls_join_in_box_characters_or_ascii)
{
    static const char *const expected[] = {"╷   ┌───┐│ @ │   │└───┴───┘",
                                           "+   +---+| @ |   |+---+---+"};
    Maze *maze = maze_of(&tiling_square, (GridSize){2, 1});
    memset(maze->open, 0, maze->grid->wall_count);
    maze->open[grid_sides(maze->grid, 0)[SIDE_TOP]] = 1;
    maze->goal = maze->start;
    Game *game = game_create(maze, &error);
    for (int ascii = 0; ascii < 2; ascii++) {
        g_autoptr(Canvas) canvas = draw(game, &(View){0}, (Window){{9, 3}, ascii, false});
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < 9 * 3; i++)
            g_string_append_unichar(text, tile_character(&canvas->tiles[i], ascii));
        assert_string_equal(text->str, expected[ascii]);
    }
    game_destroy(game);
    maze_destroy(maze);
}

TEST(the_player_shows_wherever_it_goes_in_any_window)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Maze *maze = maze_of(*tiling, size_named(*tiling, NULL, SIZE_MEDIUM));
        Game *game = game_create(maze, &error);
        assert_true(game_show_answer(game, &error));
        View view = {0};
        for (uint32_t step = 1; step < game->guide.length; step++) {
            const Steering steering = game_steering(game);
            for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
                if (steering.own[direction] == game->guide.cells[step])
                    game_move(game, direction);
            Window window = {.ascii = step % 3 == 0, .color = step % 2};
            window.size.column = g_rand_int_range(random, 1, 90);
            window.size.row = g_rand_int_range(random, 1, 30);
            view.far = step % 5 == 0;
            g_autoptr(Canvas) canvas = draw(game, &view, window);
            assert_int_equal(count_symbol(canvas, '@'), 1);
        }
        game_destroy(game);
        maze_destroy(maze);
    }
}

TEST(a_medium_maze_is_whole_from_afar_and_a_fitted_one_up_close)
{
    const Window window = {.size = {80, 22}};
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        for (int far = 0; far < 2; far++) {
            const GridSize fitted = view_largest_size(window, (GridSpec){.tiling = *tiling});
            Maze *maze = maze_of(*tiling, far ? size_named(*tiling, NULL, SIZE_MEDIUM) : fitted);
            View view = {.far = far};
            view_aim(&view, maze->grid, window, (Point){0, 0});
            assert_false(view.scrolls);
            assert_false(view_holds(window, &(GridSpec){*tiling, {fitted.columns + 1, 0}, NULL}));
            maze_destroy(maze);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_dots_every_passage_is_open_and_no_wall_leaks),
        cmocka_unit_test(square_walls_join_in_box_characters_or_ascii),
        cmocka_unit_test(the_player_shows_wherever_it_goes_in_any_window),
        cmocka_unit_test(a_medium_maze_is_whole_from_afar_and_a_fitted_one_up_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
