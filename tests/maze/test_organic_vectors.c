/* Frozen vectors for organic mazes. Mazes in print depend on every row: add to these tables, but
 * never change them. */
#include <inttypes.h>
#include <string.h>

#include "base/random.h"
#include "maze/code.h"
#include "support/engine.h"
#include "support/unit.h"

typedef struct {
    const char *code;
    uint64_t fingerprint, curves;
} Vector;

static const Vector vectors[] = {
    {"WPJE-FR18-02ST", 0xc5e15a37019bcc3b, 0x8754d085a4bcf3b6},         /* 2 */
    {"YWBQ-CX18-07E6", 0x331cac6ed61e9e40, 0x7a5e74f25278401e},         /* 7 */
    {"KZZ7-TZ18-GN60", 0xec422cfad1527857, 0x6dc672c058595a44},         /* 21 wall-growing */
    {"QJF4-TW19-98RD", 0x55849d38f5eeab32, 0xf91e02ce51c4c125},         /* 40 wilson */
    {"VRW7-NH18-0201-M1", 0xad00ab7be1708fc9, 0xe438e36ca19fe286},      /* 2x1 */
    {"JAG1-7238-090D-VY", 0x77ec8b3eadcf2f97, 0x9d654cc1e7beb096},      /* 9x13 random */
    {"KJMF-FG18-0Z11-8418-4F", 0x2a8ea2e066177bc4, 0xd06604c56cd0ca53}, /* 31x40 braid 40 */
    {"3999-2E78-0CSD", 0xa9b89d5b3fdabff0, 0x42887c57251f3f9f},         /* 12 centre */
    {"CDN5-BT18-0450-3HP", 0x9f5b50d76f595ac3, 0x94e0cf9d3ebd252d},     /* cat 4 */
    {"YJSF-0K18-0950-348", 0x1fcd584ec6f48870, 0x7d35b1155623a5d2},     /* cat 9 */
    {"7CVY-3T58-0A50-8S1", 0xcee7391f4c496c2b, 0xe804e9e89364a2b0},     /* butterfly 10 farthest */
    {"7488-AN19-0H50-E5D", 0xa5dfc8466530a975, 0x83ed997138470a2f},     /* whale 17 prim */
    {"QHFQ-CF38-0850-55C", 0x8beb063fb166d050, 0x942830115664b993},     /* rocket 8 random */
    {"6FVB-2B18-0W50-KYD", 0xa3609f77314dcc27, 0x993de465637d7338},     /* mushroom 28 */
    {"T2XD-WZ18-T650-2XB", 0x71abf1415b7c9b70, 0x6eb4b5bda4ee9790},     /* star 70 kruskal */
};

/* Of every point of every wall, and of the cells' centres. */
static uint64_t fingerprint_curves(const Grid *grid)
{
    uint64_t sum = 0;
    for (uint32_t wall = 0; wall < grid->wall_count; wall++)
        for (uint32_t step = 0; step <= grid_wall_steps(grid, wall); step++) {
            const Spot spot = grid_wall_spot(grid, wall, step);
            sum = random_mix(sum + (uint64_t)(spot.x << 32 | spot.y));
        }
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        sum = random_mix(sum + (uint64_t)(grid_spot(grid, cell).x << 32 | grid_spot(grid, cell).y));
    return sum;
}

static void assert_vector(const Recipe *recipe, const Vector *vector)
{
    char code[CODE_SIZE];
    code_format(recipe, code);
    Maze *maze = engine_maze(recipe);
    const Vector found = {code, engine_fingerprint(maze), fingerprint_curves(maze->grid)};
    maze_destroy(maze);
    if (strcmp(code, vector->code) != 0 || found.fingerprint != vector->fingerprint ||
        found.curves != vector->curves)
        fail_msg("the maze %s is now \"%s\", 0x%016" PRIx64 ", 0x%016" PRIx64, vector->code, code,
                 found.fingerprint, found.curves);
}

TEST(a_code_keeps_its_walls_and_their_curves)
{
    for (size_t i = 0; i < sizeof vectors / sizeof *vectors; i++) {
        Error error;
        Recipe recipe;
        assert_true(code_parse(vectors[i].code, NULL, &recipe, &error));
        assert_vector(&recipe, &vectors[i]);
    }
}

/* A ring with a bite out of it and a whisker, in more pixels than are needed. */
static Mask *large_picture(void)
{
    enum { SIDE = 600 };
    static uint8_t ink[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const int square = (x - 240) * (x - 240) + (y - 300) * (y - 300);
            ink[y * SIDE + x] =
                (square < 230 * 230 && square > 70 * 70 && y > x / 2) || (x > 400 && y / 6 == 55);
        }
    Error error;
    return mask_create(ink, SIDE, SIDE, &error);
}

TEST(a_picture_keeps_its_maze)
{
    static const Vector expected[] = {
        {"0000-0018-0E6Y-PADB-WF1", 0x9a2e26731b5e1f54, 0x4a53f1e8342665df},
        {"0000-0018-0E6S-1AD1-WFF", 0x66d6997988f27344, 0xc9f99a5cd81d30fa},
    };
    Mask *masks[] = {engine_mask_with_holes(), large_picture()};
    for (size_t i = 0; i < 2; i++) {
        const Recipe recipe = {.grid = {&tiling_organic, {14, 0}, masks[i]},
                               .style = &style_digging};
        assert_vector(&recipe, &expected[i]);
        mask_destroy(masks[i]);
    }
}

TEST(a_seed_and_a_level_keep_their_maze)
{
    static const struct {
        unsigned mask, level;
        Vector vector;
    } choices[] = {
        {0, 3, {"KWY3-CR19-R70Q", 0x2397be8726a6dc4e, 0x7a5e74f25278401e}},
        {3, 1, {"MDGB-HK19-R750-3MQ", 0xb8821d4a3f346dbb, 0xd1f1f37623f6a9f3}},
        {5, 2, {"F1M2-K71A-0850-5YF", 0x4c8b9176aadfa2bb, 0x942830115664b993}},
        {7, 2, {"4KCK-PP1A-0950-734", 0x86c317e3f9ab24dc, 0xa2af393ab734daaf}},
        {14, 6, {"8FH8-8S1A-0P50-EXG", 0xd027f1a420123971, 0x16bdf0c678b8211c}},
    };
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        Error error;
        const Mask *mask = choices[i].mask ? mask_builtin(choices[i].mask, &error) : NULL;
        const Wish wish = {.recipe.grid = {.tiling = &tiling_organic, .mask = mask},
                           .level = (Level)(choices[i].level * LEVEL_UNIT)};
        const Choice choice = engine_choose("frozen", 1, &wish);
        assert_false(choice.missed);
        assert_vector(&choice.recipe, &choices[i].vector);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_keeps_its_walls_and_their_curves),
        cmocka_unit_test(a_picture_keeps_its_maze),
        cmocka_unit_test(a_seed_and_a_level_keep_their_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
