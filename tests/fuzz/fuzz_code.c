/* Codes. One that is accepted prints as a code that reads the same, and builds or is refused. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "maze/code.h"
#include "maze/maze.h"

enum { MOST_COLUMNS_BUILT = 24 };

static void build(const Recipe *recipe)
{
    Error error;
    Workshop *workshop = workshop_create(&error);
    Maze *maze = maze_create(recipe, workshop, &error);
    if (maze)
        g_assert_cmpuint(maze->goal, <, maze->grid->cell_count);
    else
        fuzz_refused(&error);
    maze_destroy(maze);
    workshop_destroy(workshop);
}

static bool try_code(const char *text)
{
    Error error;
    Recipe recipe, again;
    if (!code_parse(text, NULL, &recipe, &error))
        return fuzz_refused(&error);

    char code[CODE_SIZE], code_again[CODE_SIZE];
    code_format(&recipe, code);
    g_assert_true(code_parse(code, NULL, &again, &error));
    code_format(&again, code_again);
    g_assert_cmpstr(code, ==, code_again);
    if (MAX(recipe.grid.size.columns, recipe.grid.size.rows) <= MOST_COLUMNS_BUILT)
        build(&recipe);
    return true;
}

/* Mutations seldom pass the check characters, so every pair of those is tried too. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    g_autofree char *text = fuzz_argument(data, size);
    const size_t length = strlen(text), base = strlen(digits);
    for (size_t check = 0; !try_code(text) && length > 2 && check < base * base; check++) {
        text[length - 2] = digits[check / base];
        text[length - 1] = digits[check % base];
    }
    return 0;
}
