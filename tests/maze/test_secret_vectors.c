/* Frozen vectors of hidden words, pictures and messages. Mazes in print depend on every row: add
 * to them, but never change them. */
#include "maze/code.h"
#include "support/engine.h"
#include "support/unit.h"

static const Grapheme greeting[] = {{"H", true},  {"i", true}, {" ", false}, {"ж", true},
                                    {"か", true}, {"7", true}, {"!", false}};

/* With no words and no picture, it has the greeting. */
static const struct {
    const char *code;
    uint64_t fingerprint;
    const char *words;
    unsigned picture;
    Wish wish;
} vectors[] = {
    {"8CHN-SG00-1010-WEM7-V7VV-Z1", 0x61c4124dd0f7734b, .words = "BO"},
    {"8CHN-SG00-1P11-FEKJ-5JCZ-H8", 0x0d48c7e64574e733, .words = "EMMA"},
    {"8CHN-SG00-2510-YEGE-96PV-C9", 0x325f894b81d5a569, .words = "ELIZABETH"},
    {"8CHN-SG00-2611-XEG0-1WSR-0A", 0x662f9a1f2f91a94a, .words = "ZOË-FRANÇOISE"},
    {"8CHN-SG00-2J12-CEHY-RSKH-Z7", 0x8158fdf8cb72587b,
     .words = "ABCDEFGHIJKLM NOPQRSTUVWXYZ 0123456789"},
    {"8CHN-SG00-2N12-KEKB-G3M4-ZT", 0x6ecf56ba24a51ca7, .words = "БГҐДЄЖЗИЙЛПУФЦЧШЩЪЫЬЭЮЯ ΔΘΛΞΣΨΩ"},
    {"8CHN-SG00-2T13-CEQQ-Z12C-Z6", 0x2ce33bf011c00744, .words = "CAT",
     .wish = {.recipe.grid.size = {90, 0}, .aspect = 1200}},
    {"8CHN-SG00-1CE0-0000-1XK", 0x16562d845ee1395d, .picture = 1},
    {"8CHN-SG00-0R10-WE00-0003-Y1", 0x6dd7d92916b1abdb, .picture = 3,
     .wish.recipe.grid.size = {24, 0}},
    {"BS4P-R700-07DG-3FWF-3QZ", 0xaa9fa115bef267bb, .wish.level = 300},
    {"8CHN-SG00-03DQ-HG4X-RR4", 0x0e93e8b105356c2d,
     .wish = {.recipe.grid.size = {2, 0}, .is_size_loose = true}},
};

static uint64_t fingerprint_of(const Recipe *recipe)
{
    Maze *maze = engine_maze(recipe);
    uint64_t fingerprint = engine_fingerprint(maze);
    for (uint32_t cell = 0; maze->labels && cell < maze->grid->cell_count; cell++)
        fingerprint = series_branch(fingerprint, labels_cell(maze->labels, cell));
    maze_destroy(maze);
    return fingerprint;
}

static Secret secret_of(const char *words, unsigned picture)
{
    Error error;
    if (picture)
        return (Secret){SECRET_PICTURE, .picture = mask_builtin(picture, &error)};
    return words
               ? (Secret){SECRET_WORDS, .text = words}
               : (Secret){SECRET_MESSAGE, sizeof greeting / sizeof *greeting, greeting, NULL, NULL};
}

TEST(a_seed_gives_its_code_and_the_code_its_maze)
{
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++) {
        Wish wish = vectors[i].wish;
        wish.recipe.grid.tiling = &tiling_square;
        wish.recipe.secret = secret_of(vectors[i].words, vectors[i].picture);
        const Choice choice = engine_choose("kept", 1, &wish);
        char code[CODE_SIZE];
        code_format(&choice.recipe, code);
        assert_string_equal(code, vectors[i].code);

        Error error;
        Recipe read;
        assert_true(
            code_parse_among(code, &(Given){.secret = wish.recipe.secret}, 1, &read, &error));
        assert_int_equal(fingerprint_of(&read), vectors[i].fingerprint);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_its_code_and_the_code_its_maze)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
