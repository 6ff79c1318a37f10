/* The library inside a program that has threads and a locale of its own. */
#include <cairo.h>
#include <locale.h>
#include <pthread.h>

#include "api/client.h"

static const struct {
    mzp_command command;
    const char *settings;
} SAMPLES[] = {
    {MZP_SHEET, "seed=a format=pdf shape=circle size=60 wall=0.3mm answers"},
    {MZP_SHEET, "seed=a format=svg mask=cat template=kids"},
    {MZP_SHEET, "seed=a format=png dpi=40 level=2.5 size=huge"},
    {MZP_SHEET, "seed=a format=json shape=hexagon"},
    {MZP_SHEET, "seed=a format=html size=tiny"},
    {MZP_SHEET, "seed=a press paper=5.5x8.5in"},
    {MZP_SHEET, "seed=a wall=7,5mm"}, /* refused */
    {MZP_DAILY, "date=2027-03-04 previous-answer"},
    {MZP_BOOK, "seed=a count=2 level=1.5"},
};
enum { SAMPLE_COUNT = G_N_ELEMENTS(SAMPLES), THREAD_COUNT = 3 };

/* All that a job gives, as one string of bytes. */
static void record(mzp_job *job, GString *all)
{
    mzp_job_on_warning(job, append_warning, all);
    mzp_job_write_stream(job, MZP_PART_OUTPUT, append_bytes, all);
    g_string_append(all, mzp_job_error(job));
    g_string_append(all, mzp_job_report(job) ? mzp_job_report(job) : "");
}

static void record_drawing(const mzp_maze *maze, GString *all)
{
    enum { SIDE = 200 };
    g_autoptr(mzp_job) job = mzp_job_create(MZP_SHEET);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    mzp_maze_draw(job, maze, cairo, 0, 0, SIDE, SIDE, MZP_DRAW_SOLUTION);
    cairo_surface_flush(surface);
    append_bytes(all, cairo_image_surface_get_data(surface), SIDE * SIDE);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

static void *record_samples(void *shared_maze)
{
    GString *all = g_string_new(NULL);
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        g_autoptr(mzp_job) job = job_with(SAMPLES[i].command, SAMPLES[i].settings);
        record(job, all);
    }
    if (shared_maze)
        record_drawing(shared_maze, all);
    return all;
}

static bool holds(const GString *all, const char *words)
{
    return memmem(all->str, all->len, words, strlen(words)) != NULL;
}

TEST(threads_get_what_one_thread_gets)
{
    g_autoptr(mzp_job) job = mzp_job_create(MZP_SHEET);
    g_autoptr(mzp_maze) maze = maze_at(job, 0);
    pthread_t threads[THREAD_COUNT];
    void *results[THREAD_COUNT];
    for (size_t i = 0; i < THREAD_COUNT; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, record_samples, maze), 0);
    for (size_t i = 0; i < THREAD_COUNT; i++)
        pthread_join(threads[i], &results[i]);

    g_autoptr(GString) alone = record_samples(maze);
    assert_true(holds(alone, "%%EOF") && holds(alone, "</svg>") && holds(alone, "IEND"));
    for (size_t i = 0; i < THREAD_COUNT; i++) {
        g_autoptr(GString) result = results[i];
        assert_true(g_string_equal(result, alone));
    }
}

static bool stay_on_thread(void *thread, G_GNUC_UNUSED const char *stage, size_t done, size_t total)
{
    return pthread_equal(*(pthread_t *)thread, pthread_self()) && done <= total;
}

TEST(progress_is_told_only_on_the_callers_thread)
{
    pthread_t self = pthread_self();
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "count=30 size=tiny jobs=4 output={n}.svg");
    mzp_job_on_progress(job, stay_on_thread, &self);
    assert_ok(job, mzp_job_write_files(job));
    assert_true(g_file_test("30.svg", G_FILE_TEST_EXISTS));
}

/* Turkish has a decimal comma, and an I whose lower case is not i. */
TEST(the_callers_locale_changes_nothing)
{
    g_autoptr(GString) plain = record_samples(NULL);
    assert_true(holds(plain, "level 2.5 is out of reach") && holds(plain, "walls of 7.50 mm") &&
                holds(plain, "5.5 x 8.5 in"));

    g_autofree char *folder = g_get_current_dir();
    g_spawn_command_line_sync("localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8", NULL, NULL, NULL, NULL);
    g_setenv("LOCPATH", folder, TRUE);
    assert_non_null(setlocale(LC_ALL, "tr_TR.UTF-8"));
    g_autoptr(GString) turkish = record_samples(NULL);
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "SIZE=TINY SHAPE=CIRCLE");
    g_autofree char *half = g_strdup_printf("%.1f", 0.5);
    setlocale(LC_ALL, "C");
    assert_string_equal(half, "0,5");
    assert_true(g_string_equal(turkish, plain));
}

int main(void)
{
    g_setenv("SOURCE_DATE_EPOCH", "1800000000", TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_what_one_thread_gets), /* first, while nothing is loaded */
        scratch_test(progress_is_told_only_on_the_callers_thread),
        scratch_test(the_callers_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
