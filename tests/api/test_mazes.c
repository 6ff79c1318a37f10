#include <jansson.h>
#include <math.h>

#include "api/client.h"

static double number_at(const json_t *array, size_t index)
{
    return json_number_value(json_array_get(array, index));
}

static void assert_numbers(const json_t *expected, const double *found, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_true(fabs(number_at(expected, i) - found[i]) < 0.002);
}

static bool are_joined(const mzp_maze *maze, size_t from, size_t to)
{
    size_t next;
    for (size_t i = 0; mzp_maze_passage(maze, from, i, &next); i++)
        if (next == to)
            return true;
    return false;
}

static void assert_geometry(const mzp_maze *maze, const json_t *json)
{
    const json_t *cells = json_object_get(json, "cells"), *walls = json_object_get(json, "walls");
    double at[5];
    size_t count;
    for (count = 0; mzp_maze_cell(maze, count, &at[0], &at[1]); count++)
        assert_numbers(json_array_get(cells, count), at, 2);
    assert_int_equal(count, json_array_size(cells));
    assert_int_equal(count, mzp_maze_cell_count(maze));

    for (count = 0; mzp_maze_wall(maze, count, &at[0], &at[1], &at[2], &at[3], &at[4]); count++)
        assert_numbers(json_array_get(walls, count), at, 5);
    assert_int_equal(count, json_array_size(walls));
    assert_int_equal(count, mzp_maze_wall_count(maze));
}

static void assert_passages(const mzp_maze *maze, const json_t *passages)
{
    size_t ends = 0, next;
    for (size_t cell = 0; cell < mzp_maze_cell_count(maze); cell++)
        for (size_t i = 0; mzp_maze_passage(maze, cell, i, &next); i++)
            ends++;
    assert_int_equal(ends, 2 * json_array_size(passages));
    for (size_t i = 0; i < json_array_size(passages); i++) {
        const json_t *pair = json_array_get(passages, i);
        assert_true(are_joined(maze, number_at(pair, 0), number_at(pair, 1)));
    }
    assert_false(mzp_maze_passage(maze, mzp_maze_cell_count(maze), 0, &next));
}

static const char *text_at(const json_t *array, size_t index)
{
    const char *text = json_string_value(json_array_get(array, index));
    return text ? text : "";
}

/* One past the last cell is asked about too, and has nothing. */
static void assert_words(const mzp_maze *maze, const json_t *labels, const json_t *choices)
{
    const size_t cells = mzp_maze_cell_count(maze);
    size_t answers = 0;
    for (size_t cell = 0; cell <= cells; cell++) {
        assert_string_equal(mzp_maze_label(maze, cell), text_at(labels, cell));
        for (size_t to = 0; to <= cells; to++)
            answers += *mzp_maze_answer(maze, cell, to) != '\0';
    }
    assert_int_equal(answers, json_array_size(choices));
    for (size_t i = 0; i < answers; i++) {
        const json_t *way = json_array_get(choices, i);
        assert_string_equal(mzp_maze_answer(maze, number_at(way, 0), number_at(way, 1)),
                            text_at(way, 2));
    }
}

static void assert_same_maze(const mzp_maze *maze, const json_t *json)
{
    assert_string_equal(mzp_maze_code(maze), json_string_value(json_object_get(json, "code")));
    assert_string_equal(mzp_maze_shape(maze), json_string_value(json_object_get(json, "shape")));
    assert_string_equal(mzp_maze_style(maze), json_string_value(json_object_get(json, "style")));
    const double figures[] = {mzp_maze_level(maze), mzp_maze_width(maze), mzp_maze_height(maze)};
    const char *const keys[] = {"level", "width", "height"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        assert_true(fabs(figures[i] - json_number_value(json_object_get(json, keys[i]))) < 0.002);

    size_t length;
    const size_t *solution = mzp_maze_solution(maze, &length);
    assert_int_equal(length, json_array_size(json_object_get(json, "solution")));
    for (size_t i = 0; i < length; i++)
        assert_int_equal(solution[i], number_at(json_object_get(json, "solution"), i));
    assert_geometry(maze, json);
    assert_passages(maze, json_object_get(json, "passages"));
    assert_words(maze, json_object_get(json, "labels"), json_object_get(json, "choices"));
}

static void assert_mazes_as_written(mzp_job *job)
{
    assert_ok(job, mzp_job_set(job, "format", "json"));
    g_autoptr(GString) text = streamed(job, MZP_PART_OUTPUT);
    json_t *file = json_loads(text->str, 0, NULL);
    const json_t *mazes = json_object_get(file, "mazes");
    size_t count;
    assert_ok(job, mzp_job_count(job, &count, NULL));
    assert_true(count > 0 && count == json_array_size(mazes));
    for (size_t i = 0; i < count; i++) {
        g_autoptr(mzp_maze) maze = maze_at(job, i);
        assert_same_maze(maze, json_array_get(mazes, i));
    }
    json_decref(file);
}

TEST(every_shape_reads_as_its_json_does)
{
    for (size_t i = 0; mzp_option_choice("shape", i); i++) {
        g_autoptr(mzp_job) job = job_with(MZP_SHEET, "size=small count=2 seed=shapes");
        assert_ok(job, mzp_job_set(job, "shape", mzp_option_choice("shape", i)));
        assert_mazes_as_written(job);
    }
}

TEST(every_way_of_choosing_gives_the_documents_mazes)
{
    static const struct {
        mzp_command command;
        const char *settings;
    } jobs[] = {
        {MZP_SHEET, "weave=80 braid=30 seed=a"},   {MZP_SHEET, "mask=cat fill=no seed=a"},
        {MZP_SHEET, "fill corridor=9mm paper=a5"}, {MZP_DAILY, "date=2027-03-04 days=3"},
        {MZP_BOOK, "count=4 level=1-3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        g_autoptr(mzp_job) job = job_with(jobs[i].command, jobs[i].settings);
        assert_mazes_as_written(job);
    }
}

TEST(lessons_and_messages_read_as_their_json_does)
{
    static const char *const jobs[] = {
        "lesson=multiples:7 seed=a", "lesson=spell:Zoë shape=hexagon seed=a",
        "lesson=times:2-9 level=7 seed=a", "message=Hello size=8 seed=a"};
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        g_autoptr(mzp_job) job = job_with(MZP_SHEET, jobs[i]);
        assert_mazes_as_written(job);
    }
}

TEST(a_lesson_has_the_level_that_it_was_asked_for)
{
    for (int level = 1; level <= 13; level++) {
        g_autofree char *options = g_strdup_printf("lesson=even seed=a level=%d", level);
        g_autoptr(mzp_job) job = job_with(MZP_SHEET, options);
        g_autoptr(mzp_maze) maze = maze_at(job, 0);
        assert_true(fabs(mzp_maze_level(maze) - level) < 0.005);
    }
}

TEST(a_quiz_is_solved_from_its_words_after_its_job_is_gone)
{
    assert_true(g_file_set_contents("q.csv", "Question,Answer\na,A\nb,B\nc,C\nd,D\n", -1, NULL));
    mzp_job *job = job_with(MZP_SHEET, "lesson=q.csv seed=a");
    g_autoptr(mzp_maze) maze = maze_at(job, 0);
    mzp_job_destroy(job);
    size_t length;
    const size_t *route = mzp_maze_solution(maze, &length);
    assert_true(length > 4);
    for (size_t i = 0; i + 1 < length; i++) {
        g_autofree char *capital = g_ascii_strup(mzp_maze_label(maze, route[i]), -1);
        assert_int_equal(strlen(capital), 1);
        assert_string_equal(mzp_maze_answer(maze, route[i], route[i + 1]), capital);
    }
    assert_string_equal(mzp_maze_answer(maze, route[0], SIZE_MAX), "");
}

TEST(a_date_and_a_code_give_their_maze)
{
    g_autoptr(mzp_job) daily = job_with(MZP_DAILY, "date=2027-03-04");
    g_autoptr(mzp_job) job = mzp_job_create(MZP_SHEET);
    g_autoptr(mzp_maze) expected = maze_at(daily, 0), of_date = NULL, of_code = NULL;
    assert_ok(job, mzp_maze_create_for_date(job, "4 Mar 2027", &of_date));
    assert_string_equal(mzp_maze_code(of_date), mzp_maze_code(expected));
    g_autofree char *typed = g_ascii_strdown(mzp_maze_code(expected), -1);
    assert_ok(job, mzp_maze_create_for_code(job, typed, &of_code));
    assert_string_equal(mzp_maze_code(of_code), mzp_maze_code(expected));
}

TEST(a_failure_gives_no_maze_and_says_why)
{
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "size=tiny");
    g_autoptr(mzp_maze) good = maze_at(job, 0);
    mzp_maze *maze = good;
    assert_refused(job, mzp_maze_create(job, 1, &maze), "no maze at index 1; this job has 1");
    assert_null(maze);
    assert_refused(job, mzp_maze_create_for_code(job, "nonsense", &maze), "code");
    assert_refused(job, mzp_maze_create_for_date(job, "03/04/2027", &maze), "03/04/2027");
    assert_ok(job, mzp_job_set(job, "size", "3000"));
    assert_refused(job, mzp_maze_create(job, 0, &maze), "4,000,000");
    assert_null(maze);
}

TEST(a_maze_too_fine_to_print_can_still_be_made)
{
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "size=2000x2 dpi=100 output=a.pdf");
    g_autoptr(mzp_maze) maze = maze_at(job, 0);
    assert_int_equal(mzp_maze_cell_count(maze), 4000);
}

TEST(a_maze_with_a_mask_file_outlives_its_job)
{
    assert_true(g_file_set_contents("ell.txt", "##..\n##..\n####\n####\n", -1, NULL));
    mzp_job *job = job_with(MZP_SHEET, "mask=ell.txt size=8");
    g_autoptr(mzp_maze) maze = maze_at(job, 0), again = NULL;
    mzp_job_destroy(job);
    assert_int_equal(mzp_maze_cell_count(maze), 48);

    g_autoptr(mzp_job) other = mzp_job_create(MZP_SHEET);
    assert_refused(other, mzp_maze_create_for_code(other, mzp_maze_code(maze), &again), "mask");
    assert_ok(other, mzp_job_set(other, "mask", "ell.txt"));
    assert_ok(other, mzp_maze_create_for_code(other, mzp_maze_code(maze), &again));
    assert_string_equal(mzp_maze_code(again), mzp_maze_code(maze));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_reads_as_its_json_does),
        cmocka_unit_test(every_way_of_choosing_gives_the_documents_mazes),
        cmocka_unit_test(lessons_and_messages_read_as_their_json_does),
        cmocka_unit_test(a_lesson_has_the_level_that_it_was_asked_for),
        scratch_test(a_quiz_is_solved_from_its_words_after_its_job_is_gone),
        cmocka_unit_test(a_date_and_a_code_give_their_maze),
        cmocka_unit_test(a_failure_gives_no_maze_and_says_why),
        cmocka_unit_test(a_maze_too_fine_to_print_can_still_be_made),
        scratch_test(a_maze_with_a_mask_file_outlives_its_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
