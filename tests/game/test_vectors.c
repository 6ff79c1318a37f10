/* A saved game holds its trail as numbers of exits, so their order is fixed for ever. */
#include "game/game.h"
#include "support/engine.h"
#include "support/unit.h"

TEST(saved_trails_lead_to_the_same_cells)
{
    static const struct {
        const Tiling *tiling;
        const char *trail;
        uint32_t cell;
    } vectors[] = {
        {&tiling_square, "01211110000111111100001", 62},
        {&tiling_circle, "001000000001000111110102", 144},
        {&tiling_hexagon, "100111100010100000021111", 114},
        {&tiling_triangle, "0202010010120102010", 62},
        {&tiling_octagon, "112120112101010001100010", 95},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
        const Recipe recipe = {{vectors[i].tiling, {8, 0}, NULL}, &style_digging, .seed = 5};
        Error error;
        Maze *maze = engine_maze(&recipe);
        Game *game = game_create(maze, &error);
        assert_true(game_resume(game, vectors[i].trail, (Progress){0}, &error));
        assert_int_equal(game_position(game), vectors[i].cell);
        game_destroy(game);
        maze_destroy(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(saved_trails_lead_to_the_same_cells)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
