/* Frozen vectors. Mazes in print depend on every row: add to these tables, but never change them.
 */
#include "maze/code.h"
#include "maze/daily.h"
#include "support/engine.h"
#include "support/unit.h"

static const struct {
    const char *code;
    uint64_t fingerprint;
} codes[] = {
    {"7NW0-CY00-0J70-3DB", 0xacce4273511bbe7c},      /* square 18 */
    {"6DRZ-ZT00-8J8Y", 0x0fc7f9f2430b5332},          /* square 18 stick-toppling */
    {"X0HM-W300-GJTD", 0xa4b76508b751d338},          /* square 18 wall-growing */
    {"MQZV-HB00-RJ6M", 0x98c39b0d84c07ddc},          /* square 18 kruskal */
    {"PRPJ-VN01-0J8S", 0xfe6542540d05d6e6},          /* square 18 prim */
    {"VNF2-FG01-8JZV", 0x7ae1df2b319ada4c},          /* square 18 wilson */
    {"TB5M-QM01-GJC3", 0xd9083682d503c7cc},          /* square 18 aldous-broder */
    {"M8NG-HM01-RJTT", 0x7f1e36f9379a186a},          /* square 18 hunt-and-kill */
    {"2Y25-N702-0J07", 0x06a47afd511b4940},          /* square 18 growing-tree */
    {"677W-5W02-8JQQ", 0xc5fbb2d20dec270a},          /* square 18 eller */
    {"F7F7-ST02-GJTG", 0x1ddc7b796f6b588a},          /* square 18 sidewinder */
    {"QFGP-0802-RJ6J", 0x2618a41743bf5dd8},          /* square 18 binary-tree */
    {"6V6M-RC03-0J6A", 0x019b12e55f1fe2d2},          /* square 18 division */
    {"3H6Q-EP08-0AJE", 0x9e07fde27b009128},          /* circle 10 */
    {"0PS2-CV08-GA1H", 0xe27ec4a84e6a5d70},          /* circle 10 wall-growing */
    {"05FY-5D08-RAVY", 0xd5bc004032c1e3dc},          /* circle 10 kruskal */
    {"GMEK-5M09-0A5Z", 0x90b53b2c0fb5bd4e},          /* circle 10 prim */
    {"E3W1-CT09-8A91", 0x617ee4638143204c},          /* circle 10 wilson */
    {"Z1XT-P509-GAJ1", 0x6aa1dede363c4ff6},          /* circle 10 aldous-broder */
    {"1931-DW09-RAXX", 0x507c17ff524c1bfa},          /* circle 10 hunt-and-kill */
    {"83VE-KW0A-0AJA", 0xa3e0cd092dc6fbd4},          /* circle 10 growing-tree */
    {"2248-WW0G-0ARP", 0x5912abc7e45f3285},          /* hexagon 10 */
    {"CQDJ-H90G-GAJS", 0xbb81c792ead82ed3},          /* hexagon 10 wall-growing */
    {"YPQQ-Q60G-RAND", 0xe6bd2ff3686f4757},          /* hexagon 10 kruskal */
    {"HG33-X00H-0A0W", 0xb99a6e2b8ac93267},          /* hexagon 10 prim */
    {"WYGZ-DC0H-8AGC", 0x0c373e8ead449f89},          /* hexagon 10 wilson */
    {"AK9H-480H-GAQ5", 0xd04907cb1797b413},          /* hexagon 10 aldous-broder */
    {"66MD-CH0H-RAVE", 0x378a88e7498e1c17},          /* hexagon 10 hunt-and-kill */
    {"KXE2-T10J-0A45", 0x86c74a655cd6d863},          /* hexagon 10 growing-tree */
    {"5YQQ-A30R-0JDG", 0x663d37427cc6f5ec},          /* triangle 18 */
    {"EMY7-8Y0R-GJAC", 0xf7d95c083bf193a4},          /* triangle 18 wall-growing */
    {"716R-120R-RJKG", 0x4291db251ac973de},          /* triangle 18 kruskal */
    {"HYTN-Q80S-0J6C", 0xac8641e72c64c524},          /* triangle 18 prim */
    {"TRHE-BV0S-8JBF", 0x7fab052d9e6a4ab8},          /* triangle 18 wilson */
    {"MRTA-GB0S-GJ57", 0x6b4aa3578b87c62a},          /* triangle 18 aldous-broder */
    {"84G4-HK0S-RJ0H", 0xfe31fc5f2cb1f4c2},          /* triangle 18 hunt-and-kill */
    {"JGVE-4Z0T-0JMP", 0xf51c614305e03b4a},          /* triangle 18 growing-tree */
    {"S3V9-8D10-0DT0", 0x86c7d49c679a78e3},          /* octagon 13 */
    {"5ZFD-JF10-GDZ5", 0xd16d12798de485e9},          /* octagon 13 wall-growing */
    {"85YD-KD10-RD05", 0x3c44f5eae111a835},          /* octagon 13 kruskal */
    {"3T42-0611-0D5R", 0x1e7874809bea5b03},          /* octagon 13 prim */
    {"JY0B-FD11-8DJC", 0xea458beba2c0cdf1},          /* octagon 13 wilson */
    {"QKZX-9A11-GD1D", 0x593bf6f58e0b8921},          /* octagon 13 aldous-broder */
    {"7AMJ-SN11-RD6X", 0xf4eeee43b5f00553},          /* octagon 13 hunt-and-kill */
    {"KYHD-QX12-0DQN", 0xbb4404162c8a44c9},          /* octagon 13 growing-tree */
    {"8KRZ-ZK20-0JNK", 0x2a1d09b27e1fa392},          /* square 18 random */
    {"YRBK-GV40-0JPK", 0xcaf35cc022bd6e74},          /* square 18 farthest */
    {"MV00-ND60-0JFC", 0xc4f30be72f9601e8},          /* square 18 centre */
    {"SH5S-1N00-0J41-JA9", 0x3c38df0eee0b4c4a},      /* square 18 braid */
    {"K7V9-K300-0C0H-92", 0x3e5bdf58e74923ab},       /* square 12x17 */
    {"6CJA-C028-0AWS", 0x3daa515257dc9aa1},          /* circle 10 random */
    {"5SGS-J048-0ACN", 0x3a30f221c96dfea7},          /* circle 10 farthest */
    {"34WZ-VW68-0ART", 0x6279c96ea3b3b29a},          /* circle 10 centre */
    {"JSJW-J408-0A41-JWW", 0x9f8485e75b0d2a9e},      /* circle 10 braid */
    {"SSDS-Z22G-0A42", 0xb81ed9e6c4f4fc14},          /* hexagon 10 random */
    {"BX9B-424G-0A8B", 0x709e6bfb5e3a6cf1},          /* hexagon 10 farthest */
    {"TQER-FH6G-0ABQ", 0x31a462f2d8f4bd35},          /* hexagon 10 centre */
    {"1JNS-0A0G-0A41-JPK", 0x5788e82edee5f879},      /* hexagon 10 braid */
    {"VQVA-TA0G-0C0H-X9", 0x94a418e05dea0d2f},       /* hexagon 12x17 */
    {"HZGS-VS2R-0JGH", 0xe9dbe2595b654f27},          /* triangle 18 random */
    {"MFDV-9Q4R-0J41", 0x3bb86a06edd66d31},          /* triangle 18 farthest */
    {"V33E-HG6R-0JK8", 0xc6ded7f3fab1a182},          /* triangle 18 centre */
    {"0ATP-X70R-0J41-JNV", 0x72c08873789c4784},      /* triangle 18 braid */
    {"39W4-570R-0C0H-NA", 0xd6ced5bac9296c91},       /* triangle 12x17 */
    {"2TQG-K530-0DSV", 0xa5219d5aad5fc6f5},          /* octagon 13 random */
    {"FV04-B550-0DZ3", 0xcbf98f63db9b9022},          /* octagon 13 farthest */
    {"77KJ-C670-0DQS", 0xbaac9ccdca0299ec},          /* octagon 13 centre */
    {"BWV5-Q010-0D41-JB1", 0xc3718bf53cc5f4b5},      /* octagon 13 braid */
    {"R283-8S10-0C0H-FW", 0x4df3f8a680e73bcb},       /* octagon 12x17 */
    {"W9T2-MK00-0102-M5", 0x459d4c003c968f3b},       /* square 1x2 */
    {"QVBW-K800-1CG7-TY", 0x8217cf9cc761c48b},       /* square 300x7 */
    {"GMDS-AV2G-0320-01YG-B4", 0x91dfc96c1e3239c6},  /* hexagon 3x2000 random */
    {"HDMZ-N36R-6W00-0510-3WV", 0xb676b3c2d92da5fc}, /* triangle 1500x3 centre */
    {"RBR0-Z128-4C0R", 0xbd4c504c8af656ce},          /* circle 140 random */
    {"8T5F-BN00-0J31-8TG", 0x3724bbce14c5f871},      /* square 18 weave */
    {"71N0-EQ40-RJ33-440Y-5K", 0x7eafcd18739aa989},  /* square 18 kruskal farthest weave braid */
    {"VX2D-TT00-GW50-1EJ", 0x0ed183e1fadda6c3},      /* square heart 28 wall-growing */
    {"DENC-5128-0W50-2K8", 0x0d7ae7019506c35b},      /* circle star 28 random */
    {"RM7R-DJ4G-0Z50-302", 0x59d7363f112c52d4},      /* hexagon cat 31 farthest */
    {"8112-XG6R-H550-41T", 0xe8396d9eade9f3dc},      /* triangle fish 37 wall-growing centre */
    {"PJ2D-GR10-0N50-5D7", 0xa64d4df0d64e220e},      /* octagon rocket 21 */
    {"WJH7-ZB20-0W50-6ZE", 0x0d1a0e8c95fa5a50},      /* square tree 28 random */
    {"X5DX-FQ48-GW50-71W", 0xc4b3835393ca7365},      /* circle house 28 wall-growing farthest */
    {"TKY3-596G-0Z50-8G3", 0x940a69ef46d4bc3c},      /* hexagon butterfly 31 centre */
    {"GK08-Z30R-1550-9VS", 0xd9f989bc4db0a898},      /* triangle dinosaur 37 */
    {"47QY-5N30-GN50-AHZ", 0x6e228e90d201f34d},      /* octagon rabbit 21 wall-growing random */
    {"AZVD-G740-0W50-B92", 0x14c6b6057da87f60},      /* square duck 28 farthest */
    {"AVSD-ND68-0W50-CG4", 0x284ef1b100860ae5},      /* circle apple 28 centre */
    {"DZ12-QE0G-GZ50-DYS", 0xd9dc1f4cc973c36a},      /* hexagon car 31 wall-growing */
    {"QKXG-1Z2R-1550-ED6", 0xdb1eb8a43baac927},      /* triangle whale 37 random */
    {"AMD7-QS50-0N50-F8P", 0xf87620166206b4ff},      /* octagon crown 21 farthest */
    {"P4WZ-X560-GW50-GPC", 0xd815d4795f49f855},      /* square moon 28 wall-growing centre */
    {"RY2E-X308-0W50-HWS", 0xdd892a854cca8b28},      /* circle elephant 28 */
    {"5HR8-QT2G-0Z50-J4X", 0xd4469bad163f21a6},      /* hexagon sailboat 31 random */
    {"5CK7-AJ4R-H550-KWG", 0xfd8222bfd2e3265b}, /* triangle mushroom 37 wall-growing farthest */
    {"4F0Y-Q570-0N50-M76", 0x79b6c434fb961708}, /* octagon ghost 21 centre */
    {"R09P-2500-0A6Y-PADB-W8B", 0x36cb41fabb373e84}, /* square own mask 10 */
};

static const struct {
    Date date;
    const char *code;
    uint64_t fingerprint;
} days[] = {
    {-719162, "NZBA-3S08-0A4Y", 0x2e70027a4b876b38}, /* 0001-01-01 */
    {-1, "3624-XP0G-0A14", 0x287baae808e45755},      /* 1969-12-31 */
    {0, "8A3Y-H300-0JXP", 0xac40b1be3a54133a},       /* 1970-01-01 */
    {20881, "Z995-DF08-0A6S", 0x37b4a8900b87eb68},   /* 2027-03-04 */
    {20882, "TAMZ-B90G-0AT2", 0x1bbddd331d4490cd},   /* 2027-03-05 */
    {20883, "564H-9900-0JP9", 0x67dda47eb2145108},   /* 2027-03-06 */
    {2932896, "186R-0A00-0JVV", 0xf2a2fff8710531ec}, /* 9999-12-31 */
};

static const struct {
    const char *code, *seed;
    size_t number;
    Wish wish;
    uint8_t mask; /* a built-in one's id */
} series[] = {
    {"S5HW-1E00-0JVH", "", 1, {.recipe.grid.tiling = &tiling_square}, 0},
    {"QBY6-Y900-0JFZ", "1", 1, {.recipe.grid.tiling = &tiling_square}, 0},
    {"PXKE-YY08-0ANT", "1", 2, {.recipe.grid.tiling = &tiling_circle}, 0},
    {"MAA0-450G-0AD4", "Zo\u00eb", 1000000, {.recipe.grid.tiling = &tiling_hexagon}, 0},
    {"DEMF-NC00-0J0P-V3", "fill", 1, {.recipe.grid.tiling = &tiling_square, .aspect = 1210}, 0},
    {"EBNY-GM0G-0N0P-HE", "fill", 2, {.recipe.grid.tiling = &tiling_hexagon, .aspect = 1210}, 0},
    {"BP3Q-8Y0R-130F-J6", "fill", 3, {.recipe.grid.tiling = &tiling_triangle, .aspect = 700}, 0},
    {"072W-CF10-0D0J-1M", "fill", 4, {.recipe.grid.tiling = &tiling_octagon, .aspect = 1400}, 0},
    {"VM9A-FQ00-0W50-1XF", "mask", 1, {.recipe.grid.tiling = &tiling_square}, 1},
    {"H2TZ-NM0R-1550-2VX", "mask", 2, {.recipe.grid.tiling = &tiling_triangle}, 2},
    {"XTVS-WC00-056T", "level", 1, {.recipe.grid.tiling = &tiling_square, .level = 100}, 0},
    {"M101-6101-RAWW", "level", 2, {.recipe.grid.tiling = &tiling_square, .level = 450}, 0},
    {"847S-K502-1BVX", "level", 3, {.recipe.grid.tiling = &tiling_square, .level = 1000}, 0},
    {"KGP1-AY0A-02QW", "level", 1, {.recipe.grid.tiling = &tiling_circle, .level = 100}, 0},
    {"Z3B9-W10A-05Y6", "level", 2, {.recipe.grid.tiling = &tiling_circle, .level = 450}, 0},
    {"D1JY-3W0A-0RWC", "level", 3, {.recipe.grid.tiling = &tiling_circle, .level = 1000}, 0},
    {"XCB1-TK0G-026Q", "level", 1, {.recipe.grid.tiling = &tiling_hexagon, .level = 100}, 0},
    {"HPGM-WC0J-06CD", "level", 2, {.recipe.grid.tiling = &tiling_hexagon, .level = 450}, 0},
    {"6YZC-520H-RRE4", "level", 3, {.recipe.grid.tiling = &tiling_hexagon, .level = 1000}, 0},
    {"PAM1-NX0R-05ZF", "level", 1, {.recipe.grid.tiling = &tiling_triangle, .level = 100}, 0},
    {"E0AC-TK0T-0A8G", "level", 2, {.recipe.grid.tiling = &tiling_triangle, .level = 450}, 0},
    {"21DW-T60R-1B6K", "level", 3, {.recipe.grid.tiling = &tiling_triangle, .level = 1000}, 0},
    {"KA8J-2G10-04X0", "level", 1, {.recipe.grid.tiling = &tiling_octagon, .level = 100}, 0},
    {"0NBR-N211-R80G", "level", 2, {.recipe.grid.tiling = &tiling_octagon, .level = 450}, 0},
    {"QDC0-KE10-12N7", "level", 3, {.recipe.grid.tiling = &tiling_octagon, .level = 1000}, 0},
    {"E84F-FM02-0H0N-5W",
     "level",
     4,
     {.recipe.grid.tiling = &tiling_square, .aspect = 1210, .level = 700},
     0},
    {"8QQ2-2Z0G-0K50-359", "level", 5, {.recipe.grid.tiling = &tiling_hexagon, .level = 600}, 3},
    {"PVYG-2Y0R-0650-5C7", "level", 6, {.recipe.grid.tiling = &tiling_triangle, .level = 100}, 5},
    {"VFCS-RE02-0D31-JJ8",
     "level",
     7,
     {.recipe.grid.tiling = &tiling_square, .recipe.weave = 50, .level = 500},
     0},
    {"XJVQ-2C08-0841-JT6",
     "level",
     8,
     {.recipe.grid.tiling = &tiling_circle, .recipe.braid = 50, .level = 500},
     0},
    {"0GME-VX42-043E",
     "level",
     9,
     {.recipe.grid.tiling = &tiling_square, .recipe.doors = DOORS_FARTHEST, .level = 100},
     0},
    {"F14K-MZ02-8XGT",
     "level",
     10,
     {.recipe.grid.tiling = &tiling_square, .recipe.style = &style_eller, .level = 800},
     0},
    {"RJ9W-BH00-GM9E",
     "sized",
     1,
     {.recipe.grid = {&tiling_square, {20, 0}, ((void *)0)}, .level = 650},
     0},
    {"X5BF-K301-RM7M",
     "sized",
     2,
     {.recipe.grid = {&tiling_square, {20, 0}, ((void *)0)}, .level = 1000},
     0},
};

TEST(a_branch_of_a_series_keeps_its_key)
{
    assert_int_equal(series_branch(series_key("class"), "Zo\u00eb"), 0xff58391debd6094b);
}

static void assert_code(const Recipe *recipe, const char *expected)
{
    char code[CODE_SIZE];
    code_format(recipe, code);
    assert_string_equal(code, expected);
}

static void assert_maze(const Recipe *recipe, const char *code, uint64_t fingerprint)
{
    assert_code(recipe, code);
    Maze *maze = engine_maze(recipe);
    if (engine_fingerprint(maze) != fingerprint)
        fail_msg("the maze %s has changed", code);
    maze_destroy(maze);
}

TEST(a_code_keeps_its_walls)
{
    Mask *mask = engine_mask_with_holes();
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        Error error;
        Recipe recipe;
        assert_true(code_parse(codes[i].code, mask, &recipe, &error));
        assert_maze(&recipe, codes[i].code, codes[i].fingerprint);
    }
    mask_destroy(mask);
}

TEST(a_date_keeps_its_maze)
{
    for (size_t i = 0; i < sizeof days / sizeof *days; i++) {
        const Recipe recipe = daily_recipe(days[i].date);
        assert_maze(&recipe, days[i].code, days[i].fingerprint);
    }
}

TEST(a_seed_keeps_its_codes)
{
    for (size_t i = 0; i < sizeof series / sizeof *series; i++) {
        Error error;
        Wish wish = series[i].wish;
        wish.recipe.grid.mask = series[i].mask ? mask_builtin(series[i].mask, &error) : NULL;
        const Choice choice = engine_choose(series[i].seed, series[i].number, &wish);
        assert_code(&choice.recipe, series[i].code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_branch_of_a_series_keeps_its_key),
        cmocka_unit_test(a_code_keeps_its_walls),
        cmocka_unit_test(a_date_keeps_its_maze),
        cmocka_unit_test(a_seed_keeps_its_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
