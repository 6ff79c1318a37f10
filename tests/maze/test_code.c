#include <stdio.h>

#include "base/random.h"
#include "maze/code.h"
#include "support/engine.h"
#include "support/unit.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* Returns how many characters are left. */
static size_t format_bare(const Recipe *recipe, char bare[CODE_SIZE])
{
    char code[CODE_SIZE];
    code_format(recipe, code);
    size_t length = 0;
    for (size_t i = 0; code[i]; i++) {
        assert_int_equal(code[i] == '-', i % 5 == 4);
        if (code[i] != '-')
            bare[length++] = code[i];
    }
    bare[length] = '\0';
    return length;
}

static void assert_reads_as(const char *code, const Recipe *expected)
{
    Error error;
    Recipe recipe;
    if (!code_parse(code, expected->grid.mask, &recipe, &error))
        fail_msg("%s", error.message);
    const GridSpec grid = grid_spec_canonical(&expected->grid);
    assert_ptr_equal(recipe.grid.tiling, grid.tiling);
    assert_memory_equal(&recipe.grid.size, &grid.size, sizeof grid.size);
    assert_ptr_equal(recipe.grid.mask, grid.mask);
    assert_ptr_equal(recipe.style, expected->style);
    assert_int_equal(recipe.seed, expected->seed);
    assert_int_equal(recipe.doors, expected->doors);
    assert_int_equal(recipe.weave, expected->weave);
    assert_int_equal(recipe.braid, expected->braid);
}

static void assert_refused(const char *code, const Mask *mask, const char *cause)
{
    Error error;
    Recipe recipe;
    assert_false(code_parse(code, mask, &recipe, &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
    assert_contains(error.message, cause);
}

/* Often nothing, and otherwise of any number of bits. */
static uint32_t random_field(Random *random, unsigned most_bits)
{
    const unsigned bits = random_below(random, most_bits + 1);
    return random_coin(random) ? 0 : random_below(random, UINT32_C(1) << bits);
}

static Recipe random_recipe(Random *random, const Mask *own_mask)
{
    Error error;
    Recipe recipe = {0};
    do {
        const Mask *masks[] = {NULL, NULL, own_mask,
                               mask_builtin(1 + random_below(random, 12), &error)};
        recipe.grid.mask = masks[random_below(random, 4)];
        recipe.grid.tiling = tilings[random_below(random, 5)];
        recipe.grid.size.columns = random_field(random, 22);
        recipe.grid.size.rows = random_field(random, 22);
        recipe.style = styles[random_below(random, 14)];
        recipe.seed = random_next(random);
        recipe.seed >>= random_below(random, 8);
        recipe.doors = random_below(random, 4);
        recipe.weave = random_field(random, 7);
        recipe.braid = random_field(random, 7);
        recipe.symmetry = random_below(random, SYMMETRY_COUNT);
    } while (!recipe_check(&recipe, &error));
    return recipe;
}

TEST(any_recipe_comes_back_from_its_code)
{
    Mask *mask = engine_mask_with_holes();
    Random random = random_start(1, 0);
    for (unsigned i = 0; i < 1000; i++) {
        const Recipe recipe = random_recipe(&random, mask);
        char code[CODE_SIZE];
        code_format(&recipe, code);
        assert_reads_as(code, &recipe);
    }
    mask_destroy(mask);
}

TEST(any_wrong_character_or_swap_of_neighbours_is_refused)
{
    Mask *mask = engine_mask_with_holes();
    Random random = random_start(2, 0);
    for (unsigned i = 0; i < 100; i++) {
        const Recipe recipe = random_recipe(&random, mask);
        char code[CODE_SIZE];
        for (size_t at = format_bare(&recipe, code); at-- > 0;) {
            const char right = code[at], next = code[at + 1];
            for (const char *wrong = alphabet; (code[at] = *wrong); wrong++)
                if (*wrong != right)
                    assert_refused(code, mask, "has a mistake");
            code[at] = next;
            code[at + 1] = right;
            if (next && next != right)
                assert_refused(code, mask, "has a mistake");
            code[at] = right;
            code[at + 1] = next;
        }
    }
    mask_destroy(mask);
}

TEST(ordinary_codes_are_short)
{
    char code[CODE_SIZE], same[CODE_SIZE];
    for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
        Wish wish = {
            .recipe = {{*tiling, {255, 0}, NULL}, &style_growing_tree, .doors = DOORS_CENTRE}};
        Recipe recipe = engine_choose("short", SERIES_LAST_NUMBER, &wish).recipe;
        assert_int_equal(format_bare(&recipe, code), 12);
        recipe.grid.size = (GridSize){511, (*tiling)->has_rectangle ? 510 : 0};
        assert_int_equal(format_bare(&recipe, code), 14);
    }
    format_bare(&(Recipe){.grid = {&tiling_square, {18, 0}, NULL}, .style = &style_digging}, code);
    format_bare(&(Recipe){.grid = {&tiling_square, {18, 18}, NULL}, .style = &style_digging}, same);
    assert_string_equal(code, same);
}

TEST(reading_forgives_case_spaces_dashes_and_look_alikes)
{
    const Recipe recipe = {
        {&tiling_square, {18, 0}, NULL}, &style_digging, .seed = 0x02008400 | 10};
    char code[CODE_SIZE], typed[2 * CODE_SIZE];
    format_bare(&recipe, code);
    assert_memory_equal(code, "10110A", 6);
    snprintf(typed, sizeof typed, " Io\u2013l L\u00a0Oa--%s\r\n", code + 6);
    assert_reads_as(typed, &recipe);
}

TEST(text_that_is_no_code_is_refused)
{
    assert_refused("", NULL, "too short");
    assert_refused("7K3Q-F9XA", NULL, "too short");
    assert_refused("7K3Q-F9XA-2MDU", NULL, "not a maze code");
    assert_refused("maze.pdf", NULL, "not a maze code");
    assert_refused("\xff\xfe", NULL, "not a maze code");
    assert_refused("0000-0000-0000", NULL, "has a mistake");
    assert_refused("1234567890123456789012345678901234567890123456789", NULL, "not a maze code");
}

/* Finds the two check characters by trying them all. */
static void assert_checked_code_refused(const char *digits, const char *cause)
{
    unsigned passed = 0;
    for (unsigned check = 0; check < 32 * 32; check++) {
        char code[CODE_SIZE];
        snprintf(code, sizeof code, "%s%c%c", digits, alphabet[check / 32], alphabet[check % 32]);
        Error error;
        Recipe recipe;
        assert_false(code_parse(code, NULL, &recipe, &error));
        if (!strstr(error.message, "has a mistake")) {
            assert_contains(error.message, cause);
            passed++;
        }
    }
    assert_int_equal(passed, 1);
}

TEST(a_code_from_a_newer_version_says_so)
{
    assert_checked_code_refused("ABCDEF800J", "newer version");    /* the version */
    assert_checked_code_refused("ABCDEF1R0J", "newer version");    /* a shape */
    assert_checked_code_refused("ABCDEF07RJ", "newer version");    /* a style */
    assert_checked_code_refused("ABCDEF000JZ01", "newer version"); /* a tag */
    assert_checked_code_refused("ABCDEF000J57Z", "newer version"); /* a built-in mask */
}

TEST(a_well_checked_code_of_no_maze_is_refused)
{
    assert_checked_code_refused("ABCDEF0001", "at least 2 cells");
    assert_checked_code_refused("ABCDEF000J0ZZZ", "4,000,000");
    assert_checked_code_refused("ABCDEF000J3ZZ", "at most 100");
    assert_checked_code_refused("ABCDEF000J0J", "of no maze"); /* 18x18 is written as 18 */
    assert_checked_code_refused("ABCDEF000J3", "of no maze");
}

TEST(a_users_mask_must_be_given_again)
{
    Mask *mask = engine_mask("##/#./"), *other = engine_mask("##/.#/");
    char code[CODE_SIZE];
    code_format(&(Recipe){.grid = {&tiling_square, {18, 0}, mask}, .style = &style_digging}, code);
    assert_refused(code, NULL, "give the same one with --mask");
    assert_refused(code, other, "a different mask");
    mask_destroy(mask);
    mask_destroy(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_recipe_comes_back_from_its_code),
        cmocka_unit_test(any_wrong_character_or_swap_of_neighbours_is_refused),
        cmocka_unit_test(ordinary_codes_are_short),
        cmocka_unit_test(reading_forgives_case_spaces_dashes_and_look_alikes),
        cmocka_unit_test(text_that_is_no_code_is_refused),
        cmocka_unit_test(a_code_from_a_newer_version_says_so),
        cmocka_unit_test(a_well_checked_code_of_no_maze_is_refused),
        cmocka_unit_test(a_users_mask_must_be_given_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
