/* Hidden words, pictures and messages, judged by their routes alone. */
#include <glib.h>

#include "grid/sketch_picture.h"
#include "grid/sketch_words.h"
#include "maze/code.h"
#include "maze/route.h"
#include "maze/stages.h"
#include "support/engine.h"
#include "support/unit.h"

static const char *const names[] = {
    "I",          "BO",         "EMMA",       "SOPHIA",     "WILLIAM",  "ELIZABETH",
    "ALEXANDRIA", "JACQUELINE", "MUHAMMADOU", "WILHELMINA", "MARY ANN", "GUY-FELIX",
    "RÓISÍN",     "FRANÇOIS",   "ZOË",        "ÅSA",        "ŁUKASZ",   "NIÑO",
    "D'ANDRE",    "PIPPA",      "FYFE",       "XAVIER",     "ДМИТРИЙ",  "ЛЮДМИЛА",
    "ЖЁЩЫЦЧШЭЯ",  "ΓΙΏΡΓΟΣ",    "ΘΞΨΔΛΦ",     "1234567890", "ÞÓRÐUR",   "BÉNÉDICTE",
};

static Error error;

static Maze *make(Secret secret, Wish wish, uint32_t number, Route *route)
{
    wish.recipe.secret = secret;
    if (!wish.recipe.grid.tiling)
        wish.recipe.grid.tiling = &tiling_square;
    const Choice choice = engine_choose("secrets", number, &wish);
    Maze *maze = engine_maze(&choice.recipe);
    assert_true(route_find(maze, maze->start, maze->goal, route, &error));
    return maze;
}

static Secret words(const char *text)
{
    return (Secret){SECRET_WORDS, .text = text};
}

static void assert_perfect_and_forked(const Maze *maze, const Route *route)
{
    uint32_t forks = 0;
    Exit exits[MAX_EXITS];
    assert_int_equal(engine_count_loops(maze), 0);
    for (uint32_t i = 0, since = 0; i < route->length; i++) {
        const bool is_fork = maze_exits(maze, route->cells[i], exits) > 2;
        forks += is_fork;
        since = is_fork ? 0 : since + 1;
        assert_in_range(since, 0, 90);
    }
    assert_in_range(route->length, 1, 12 * forks);
}

/* The route keeps to the sketch, and leaves no patch of ink bare that has more cells than this. */
static void assert_covers(const Maze *maze, const Route *route, unsigned most_bare)
{
    const Secret *secret = &maze->recipe.secret;
    const uint32_t width = maze->grid->spec.size.columns, count = maze->grid->cell_count;
    Random random = random_start(maze->recipe.seed, STREAM_STYLE);
    Sketch sketch;
    assert_true(sketch_create(&sketch, width, count / width) &&
                (secret->text ? sketch_words(&sketch, secret->text, &random)
                              : sketch_picture(&sketch, secret->picture, &random)));
    for (uint32_t i = 0; i < route->length; i++) {
        assert_int_not_equal(sketch.marks[route->cells[i]], SKETCH_PAPER);
        sketch.marks[route->cells[i]] = SKETCH_PAPER;
    }
    uint32_t *patch = g_new(uint32_t, count);
    for (uint32_t cell = 0; cell < count; cell++) {
        uint32_t size = 0;
        if (sketch.marks[cell] == SKETCH_INK)
            sketch.marks[patch[size++] = cell] = SKETCH_PAPER;
        for (uint32_t i = 0; i < 4 * size; i++) {
            const uint32_t next = patch[i / 4] + (uint32_t[]){1, UINT32_MAX, width, -width}[i % 4];
            if (sketch.marks[next] == SKETCH_INK)
                sketch.marks[patch[size++] = next] = SKETCH_PAPER;
        }
        if (size > most_bare)
            fail_msg("%s has %u bare cells at %u,%u", secret->text ? secret->text : "a picture",
                     size, cell % width, cell / width);
    }
    g_free(patch);
    sketch_clear(&sketch);
}

TEST(a_name_is_a_whole_and_forked_route_in_the_usual_grid)
{
    for (uint32_t i = 0; i < 12 * G_N_ELEMENTS(names); i++) {
        Route route;
        Maze *maze = make(words(names[i % G_N_ELEMENTS(names)]), (Wish){0}, i + 1, &route);
        const bool is_turned = maze->grid->width > SKETCH_USUAL;
        assert_true(maze->grid->width <= SKETCH_TURNED);
        assert_true(maze->grid->height <= (is_turned ? SKETCH_TURNED_ROWS : SKETCH_USUAL_ROWS));
        assert_perfect_and_forked(maze, &route);
        assert_covers(maze, &route, 4);
        route_clear(&route);
        maze_destroy(maze);
    }
}

TEST(any_letters_at_any_size_make_a_maze)
{
    static const char *const letters[] = {"A", "F", "I", "J", "M", "P", "Q", "T",
                                          "Í", "Ç", "Ö", "Å", "Ø", "Щ", "Ґ", "7",
                                          "!", "?", ".", "&", "♥", "=", " "};
    Random random = random_start(1, 0);
    for (uint32_t i = 0; i < 150; i++) {
        g_autoptr(GString) text = g_string_new(letters[i % 22]);
        for (uint32_t left = random_below(&random, i % 5 ? 8 : SKETCH_MOST_LETTERS); left > 0;
             left--)
            g_string_append(text, letters[random_below(&random, G_N_ELEMENTS(letters))]);
        const Wish wish = {
            .recipe.grid.size = {i % 3 ? 0 : i, 0}, .aspect = i % 2 * 1400, .is_size_loose = true};
        Route route;
        Maze *maze = make(words(text->str), wish, i + 1, &route);
        assert_perfect_and_forked(maze, &route);
        assert_covers(maze, &route, 9);
        route_clear(&route);
        maze_destroy(maze);
    }
}

TEST(every_silhouette_is_a_whole_and_forked_route)
{
    for (const BuiltinMask *mask = builtin_masks; mask->name; mask++)
        for (uint32_t columns = 16; columns <= 80; columns += 32) {
            const Secret secret = {SECRET_PICTURE, .picture = mask_builtin(mask->id, &error)};
            Route route;
            Maze *maze = make(secret, (Wish){.recipe.grid.size = {columns, 0}}, mask->id, &route);
            assert_perfect_and_forked(maze, &route);
            assert_covers(maze, &route, 12);
            route_clear(&route);
            maze_destroy(maze);
        }
}

static const Grapheme greeting[] = {{"H", true},  {"é", true},        {",", false}, {" ", false},
                                    {"世", true}, {"👍🏽", true}, {"ж", true},  {"o", true}};
static const Secret message = {SECRET_MESSAGE, G_N_ELEMENTS(greeting), greeting, NULL, NULL};

TEST(the_route_spells_the_message_among_decoys)
{
    const Tiling *const shapes[] = {&tiling_square, &tiling_hexagon, &tiling_circle};
    for (uint32_t i = 0; i < 90; i++) {
        const Wish wish = {
            .recipe = {.grid.tiling = shapes[i % 3], .doors = i % 4, .weave = i % 6 ? 0 : 60},
            .level = i % 5 * LEVEL_UNIT};
        Route route;
        Maze *maze = make(message, wish, i + 1, &route);
        g_autoptr(GString) read = g_string_new(NULL);
        for (uint32_t step = 0; step < route.length; step++)
            g_string_append(read, labels_cell(maze->labels, route.cells[step]));
        assert_string_equal(read->str, "Hé世👍🏽жo");

        uint32_t letters = 0;
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
            letters += *labels_cell(maze->labels, cell) != '\0';
        assert_true(letters > 6 || maze->grid->cell_count < 3 * route.length);
        route_clear(&route);
        maze_destroy(maze);
    }
}

TEST(a_code_needs_its_secret_and_shares_nothing_with_a_namesake)
{
    char codes[2][CODE_SIZE];
    for (uint32_t i = 0; i < 2; i++) {
        Route route;
        Recipe read;
        Maze *maze = make(words("EMMA"), (Wish){0}, i + 1, &route);
        code_format(&maze->recipe, codes[i]);
        assert_false(code_parse(codes[i], NULL, &read, &error));
        assert_contains(error.message, "give it with --reveal");
        const Given given[] = {{.secret = words("EMMY")}, {.secret = words("EMMA")}};
        assert_false(code_parse_among(codes[i], given, 1, &read, &error));
        assert_contains(error.message, "a different word");
        assert_true(code_parse_among(codes[i], given, 2, &read, &error));
        Maze *again = engine_maze(&read);
        assert_int_equal(engine_fingerprint(again), engine_fingerprint(maze));
        maze_destroy(again);
        route_clear(&route);
        maze_destroy(maze);
    }
    assert_int_not_equal(secret_mark(&(Secret){SECRET_WORDS, .text = "EMMA"}, 1),
                         secret_mark(&(Secret){SECRET_WORDS, .text = "EMMA"}, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_a_whole_and_forked_route_in_the_usual_grid),
        cmocka_unit_test(any_letters_at_any_size_make_a_maze),
        cmocka_unit_test(every_silhouette_is_a_whole_and_forked_route),
        cmocka_unit_test(the_route_spells_the_message_among_decoys),
        cmocka_unit_test(a_code_needs_its_secret_and_shares_nothing_with_a_namesake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
