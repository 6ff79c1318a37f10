#include "api/client.h"

typedef struct {
    unsigned calls, last_call;
} Patience;

static bool count_down(void *context, G_GNUC_UNUSED const char *stage, size_t done, size_t total)
{
    Patience *patience = context;
    assert_true(done <= total);
    return ++patience->calls != patience->last_call;
}

static mzp_status write_until(const char *settings, Patience *patience)
{
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, settings);
    mzp_job_on_progress(job, count_down, patience);
    return mzp_job_write_files(job);
}

/* Stops at each of the calls that a whole run makes, or at some of them if they are many. */
static void assert_stops_anywhere(const char *settings, const char *path)
{
    Patience whole = {0, 0};
    assert_int_equal(write_until(settings, &whole), MZP_OK);
    assert_int_equal(unlink(path), 0);
    assert_true(whole.calls > 8);
    for (unsigned call = 1; call <= whole.calls; call += 1 + whole.calls / 12) {
        Patience patience = {0, call};
        assert_int_equal(write_until(settings, &patience), MZP_CANCELLED);
        assert_int_equal(patience.calls, call);
        assert_int_not_equal(access(path, F_OK), 0);
    }
}

TEST(one_maze_stops_at_any_point_and_leaves_no_file)
{
    assert_stops_anywhere("seed=a size=200 weave=20 braid=20 output=m.json", "m.json");
    assert_stops_anywhere("seed=a size=170 mask=heart style=wilson output=m.json", "m.json");
    assert_stops_anywhere("seed=a size=200 paper=a3 dpi=30 output=m.png", "m.png");
}

static bool has_page_thread(void)
{
    g_autoptr(GDir) tasks = g_dir_open("/proc/self/task", 0, NULL);
    for (const char *task; (task = g_dir_read_name(tasks));) {
        g_autofree char *path = g_strdup_printf("/proc/self/task/%s/comm", task), *name = NULL;
        if (g_file_get_contents(path, &name, NULL, NULL) && strcmp(name, "page\n") == 0)
            return true;
    }
    return false;
}

/* A large page is shown on a thread, and so the count of calls varies from run to run. */
TEST(a_large_page_stops_at_any_point_and_leaves_no_file)
{
    static const char *const paths[] = {"m.pdf", "m.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *settings = g_strconcat("seed=a size=260 paper=a3 output=", paths[i], NULL);
        Patience patience = {0, 1};
        while (write_until(settings, &patience) == MZP_CANCELLED) {
            assert_int_equal(patience.calls, patience.last_call);
            assert_int_not_equal(access(paths[i], F_OK), 0);
            patience = (Patience){0, patience.last_call + 1 + patience.last_call / 3};
        }
        assert_true(patience.calls > 8 && patience.calls < patience.last_call);
        assert_int_equal(unlink(paths[i]), 0);
    }
    while (has_page_thread()) /* those that were left behind must end, and free their pages */
        g_usleep(10000);
}

TEST(making_a_maze_stops_too)
{
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "seed=a size=300 style=aldous-broder");
    size_t count;
    assert_ok(job, mzp_job_count(job, &count, NULL));
    Patience patience = {0, 10};
    mzp_job_on_progress(job, count_down, &patience);
    mzp_maze *maze;
    assert_int_equal(mzp_maze_create(job, 0, &maze), MZP_CANCELLED);
    assert_null(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(one_maze_stops_at_any_point_and_leaves_no_file),
        scratch_test(a_large_page_stops_at_any_point_and_leaves_no_file),
        cmocka_unit_test(making_a_maze_stops_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
