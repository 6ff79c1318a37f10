/* Frozen vectors of labyrinths, symmetry, letters, winding routes and the top levels. Mazes in
 * print depend on every row: add to them, but never change them. */
#include "grid/lettering.h"
#include "maze/code.h"
#include "support/engine.h"
#include "support/unit.h"

static const struct {
    const char *code;
    uint64_t fingerprint;
    const char *letters;
    unsigned mask;
    Wish wish;
} vectors[] = {
    {"7NW0-CY03-8JF0",
     0x584260a93e4431c3,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .recipe.style = &style_labyrinth}},
    {"7NW0-CY00-0J80-1HW",
     0x4ae922a7be2be894,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .recipe.symmetry = SYMMETRY_MIRROR}},
    {"7NW0-CY00-0J80-2JT",
     0x87bb7dedd8642fac,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .recipe.symmetry = SYMMETRY_TURN}},
    {"Y7M7-FX02-0519",
     0xab894f5cf1e23ae3,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .level = 150, .winding = true}},
    {"KPFT-1Q01-S89M-6TJZ-32V",
     0x0b691d23473931b9,
     "Zoë",
     0,
     {.recipe.grid.tiling = &tiling_square, .level = 700}},
    {"7NW0-CY0B-8AZ0",
     0xef03a6c9741c8272,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_circle, .recipe.style = &style_labyrinth}},
    {"7NW0-CY08-0A80-12W",
     0x3a9915b04c093c2e,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_circle, .recipe.symmetry = SYMMETRY_MIRROR}},
    {"7NW0-CY08-0A80-21T",
     0xce52d57ba00f1d10,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_circle, .recipe.symmetry = SYMMETRY_TURN}},
    {"B10Q-H309-R3E2",
     0x5ea96fad704cc576,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_circle, .level = 150, .winding = true}},
    {"250J-5608-1A9M-6TJZ-3VP",
     0xc57b77fa737844be,
     "Zoë",
     0,
     {.recipe.grid.tiling = &tiling_circle, .level = 700}},
    {"7NW0-CY0K-8A5G",
     0xdd1a493e6054566d,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_hexagon, .recipe.style = &style_labyrinth}},
    {"7NW0-CY0G-0A80-1TK",
     0xb08fbcc6350fa38b,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_hexagon, .recipe.symmetry = SYMMETRY_MIRROR}},
    {"7NW0-CY0G-0A80-2SN",
     0xa6cf279af9adc711,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_hexagon, .recipe.symmetry = SYMMETRY_TURN}},
    {"0KS2-TK0G-02MP",
     0xe6e2e1bbc02e8589,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_hexagon, .level = 150, .winding = true}},
    {"Z95A-X20J-1B9M-6TJZ-30C",
     0x76d057025aaaca79,
     "Zoë",
     0,
     {.recipe.grid.tiling = &tiling_hexagon, .level = 700}},
    {"7NW0-CY0V-8JNG",
     0x107adf5034849690,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_triangle, .recipe.style = &style_labyrinth}},
    {"7NW0-CY0R-0J80-19K",
     0x7c87877810bc47de,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_triangle, .recipe.symmetry = SYMMETRY_MIRROR}},
    {"7NW0-CY0R-0J80-2AN",
     0xb5cfc1d078c5262a,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_triangle, .recipe.symmetry = SYMMETRY_TURN}},
    {"5QJ7-9J0T-054D",
     0x30e8871a5e9a8d2c,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_triangle, .level = 150, .winding = true}},
    {"PFDF-2K0R-1R9M-6TJZ-3QB",
     0x351cea9805d2bc4b,
     "Zoë",
     0,
     {.recipe.grid.tiling = &tiling_triangle, .level = 700}},
    {"7NW0-CY13-8DPW",
     0x92b2fd6562a910f3,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_octagon, .recipe.style = &style_labyrinth}},
    {"7NW0-CY10-0D80-1Y1",
     0x5262f8bed0b3af5d,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_octagon, .recipe.symmetry = SYMMETRY_MIRROR}},
    {"7NW0-CY10-0D80-2X7",
     0xc80360c43bc378ab,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_octagon, .recipe.symmetry = SYMMETRY_TURN}},
    {"H79M-9511-R40H",
     0x0ac30df2556e36c1,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_octagon, .level = 150, .winding = true}},
    {"C3MK-2711-RY9M-6TJZ-394",
     0x41257a5c1c46f4c4,
     "Zoë",
     0,
     {.recipe.grid.tiling = &tiling_octagon, .level = 700}},
    {"TJ1D-A103-8G50-3XM",
     0x953b8a8d152ea293,
     NULL,
     3,
     {.recipe.grid.tiling = &tiling_square, .recipe.style = &style_labyrinth, .level = 600}},
    {"7NW0-CY63-8JXC",
     0x4df81a5c18a561fd,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square,
      .recipe.style = &style_labyrinth,
      .recipe.doors = DOORS_CENTRE}},
    {"7NW0-CY0G-0Z41-J501-801V-6",
     0xc1f9e5de6aa669a0,
     NULL,
     1,
     {.recipe.grid.tiling = &tiling_hexagon,
      .recipe.symmetry = SYMMETRY_MIRROR,
      .recipe.braid = 50}},
    {"7NW0-CY00-0J32-6802-7G",
     0xacf10404e68758a8,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .recipe.symmetry = SYMMETRY_TURN, .recipe.weave = 70}},
    {"NT8Y-JE00-0541",
     0x8501af77ed51e8af,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .recipe.grid.size = {5, 0}, .winding = true}},
    {"WZEN-H401-TXH7",
     0x3f2a82bbb17f390f,
     NULL,
     0,
     {.recipe.grid.tiling = &tiling_square, .level = 1300}},
    {"7NW0-CY00-319N-Q42Q-HZR",
     0x9758db47c7449f61,
     "HAPPY 6TH BIRTHDAY",
     0,
     {.recipe.grid.tiling = &tiling_square, .level = LEVEL_NONE}},
};

TEST(a_seed_keeps_its_code_and_the_code_its_walls)
{
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++) {
        Error error;
        Mask *letters = vectors[i].letters ? lettering_mask(vectors[i].letters, &error) : NULL;
        Wish wish = vectors[i].wish;
        wish.recipe.grid.mask = vectors[i].mask ? mask_builtin(vectors[i].mask, &error) : letters;
        Recipe recipe = engine_choose("vectors", 1, &wish).recipe;
        char code[CODE_SIZE];
        code_format(&recipe, code);
        assert_string_equal(code, vectors[i].code);

        assert_true(code_parse(code, letters, &recipe, &error));
        Maze *maze = engine_maze(&recipe);
        assert_int_equal(engine_fingerprint(maze), vectors[i].fingerprint);
        maze_destroy(maze);
        mask_destroy(letters);
    }
}

static void assert_letters(const char *text, uint32_t fingerprint)
{
    Error error;
    Mask *mask = lettering_mask(text, &error);
    assert_int_equal(mask->fingerprint, fingerprint);
    mask_destroy(mask);
}

TEST(every_letter_and_accent_keeps_its_shape)
{
    assert_letters("ABCDEFGHIJKLM NOPQRSTUVWXYZ", 0x3408033e);
    assert_letters("0123456789 !?.,:'-+=&♥", 0x10b784bd);
    assert_letters("ÆŒØÐÞŁĦß ÀÁÂÃĀĂĊÄÅŐČȘÇĄ", 0xe73ce179);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_keeps_its_code_and_the_code_its_walls),
        cmocka_unit_test(every_letter_and_accent_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
