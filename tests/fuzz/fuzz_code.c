/* Codes. One that is accepted prints as a code that reads the same, and builds or is refused. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "maze/code.h"
#include "maze/maze.h"

enum { MOST_COLUMNS_BUILT = 24 };

static void build(const Recipe *recipe)
{
    Error error;
    GridCache *grids = grid_cache_create(&error);
    Maze *maze = maze_create(recipe, grids, &error);
    if (maze)
        g_assert_cmpuint(maze->goal, <, maze->grid->cell_count);
    else
        fuzz_refused(&error);
    maze_destroy(maze);
    grid_cache_destroy(grids);
}

static bool try_code(const char *text, Error *error)
{
    Recipe recipe, again;
    if (!code_parse(text, NULL, &recipe, error))
        return fuzz_refused(error);

    char code[CODE_SIZE], code_again[CODE_SIZE];
    code_format(&recipe, code);
    g_assert_true(code_parse(code, NULL, &again, error));
    code_format(&again, code_again);
    g_assert_cmpstr(code, ==, code_again);
    if (MAX(recipe.grid.size.columns, recipe.grid.size.rows) <= MOST_COLUMNS_BUILT)
        build(&recipe);
    return true;
}

/* Mutations seldom pass the check, so the input is also spelt out with a right CRC-10 after it. */
static char *spell_with_check(const uint8_t *data, size_t size)
{
    static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    GString *code = g_string_new(NULL);
    unsigned sum = 0x3ff;
    for (size_t i = 0; i < size; i++) {
        const unsigned digit = (data[i] - (unsigned)'0') % 32;
        g_string_append_c(code, digits[digit]);
        sum ^= digit << 5;
        for (int bit = 0; bit < 5; bit++)
            sum = sum << 1 ^ (sum >> 9 ? 0x633 : 0);
    }
    g_string_append_printf(code, "%c%c", digits[sum / 32], digits[sum % 32]);
    return g_string_free(code, false);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_argument(data, size);
    g_autofree char *checked = spell_with_check(data, size);
    Error error;
    try_code(text, &error);
    g_assert_true(try_code(checked, &error) || !strstr(error.message, "has a mistake"));
    return 0;
}
