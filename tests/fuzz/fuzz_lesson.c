/* Lessons, typed or in a teacher's file. One that is accepted can be laid out, or says why not. */
#include "base/bundle.h"
#include "fuzz/fuzz.h"
#include "input/lesson_file.h"
#include "input/lesson_text.h"
#include "lesson/letters.h"
#include "maze/series.h"

static bool read_lesson(const uint8_t *data, size_t size, Lesson *lesson, Error *error)
{
    g_autofree char *typed = fuzz_argument(data, size);
    if (!strchr(typed, '\n') && g_utf8_validate(typed, -1, NULL) && lesson_is_named(typed))
        return lesson_parse(typed, lesson, error);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Bundle) bundle = bundle_create("sent");
    bundle_add(bundle, "lesson.csv", bytes);
    return lesson_read("sent/lesson.csv", NULL, &(Reporter){0}, lesson, error);
}

/* No two ways out of a cell carry the same answer. */
static void check_labels(const Maze *maze)
{
    const Grid *grid = maze->grid;
    for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
        const char *label = labels_cell(maze->labels, cell);
        g_assert_true(g_utf8_validate(label, -1, NULL) && (*label || cell == maze->goal));
        for (uint32_t side = grid->first_side[cell]; side < grid->first_side[cell + 1]; side++) {
            const char *answer = labels_way(maze->labels, side);
            for (uint32_t other = grid->first_side[cell]; *answer && other < side; other++)
                g_assert_cmpstr(answer, !=, labels_way(maze->labels, other));
        }
    }
}

static void lay_out(Lesson lesson, size_t variety)
{
    Error error;
    const Wish wish = {
        .recipe = {.grid.tiling = variety % 2 ? &tiling_square : &tiling_hexagon, .lesson = lesson},
        .level = (Level)(1 + variety % LESSON_TOP_LEVEL) * LEVEL_UNIT};
    GridCache *grids = grid_cache_create(&error);
    Choice choice;
    Maze *maze = series_choose(variety, 1, &wish, grids, &choice, &error)
                     ? maze_create(&choice.recipe, grids, &error)
                     : NULL;
    if (maze)
        check_labels(maze);
    else
        fuzz_refused(&error);
    maze_destroy(maze);
    grid_cache_destroy(grids);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Lesson lesson;
    if (!read_lesson(data, size, &lesson, &error))
        return fuzz_refused(&error);
    /* An open alphabet is the language's to choose. */
    if (lesson.kind && (lesson.kind->takes != TAKES_ALPHABET || lesson.number != ALPHABET_OPEN))
        lay_out(lesson, size);
    g_free((void *)lesson.words);
    return 0;
}
