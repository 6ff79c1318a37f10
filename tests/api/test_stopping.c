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
    assert_stops_anywhere("seed=a size=200 paper=a3 output=m.pdf", "m.pdf");
    assert_stops_anywhere("seed=a size=200 paper=a3 dpi=30 output=m.png", "m.png");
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
        cmocka_unit_test(making_a_maze_stops_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
