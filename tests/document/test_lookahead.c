#include "base/stop.h"
#include "document/lookahead.h"
#include "support/unit.h"

enum { COUNT = 200, MOST_HELD = 4, FAILS_EVERY = 7 };

static int begun; /* atomic */

static void *square(G_GNUC_UNUSED const void *context, size_t index,
                    G_GNUC_UNUSED Workspace workspace)
{
    const size_t result = index * index;
    g_atomic_int_inc(&begun);
    return index % FAILS_EVERY == FAILS_EVERY - 1 ? NULL : g_memdup2(&result, sizeof result);
}

static void *never_finish(G_GNUC_UNUSED const void *context, G_GNUC_UNUSED size_t index,
                          G_GNUC_UNUSED Workspace workspace)
{
    g_atomic_int_inc(&begun);
    while (!stop_wanted())
        g_usleep(100);
    return NULL;
}

static Lookahead *start(Tasks tasks, unsigned threads, int wait_for)
{
    begun = 0;
    Lookahead *lookahead = lookahead_start(tasks, threads, (Workspace){0});
    while (g_atomic_int_get(&begun) < wait_for)
        g_usleep(100);
    return lookahead;
}

TEST(each_result_is_its_own_tasks_and_only_so_many_wait)
{
    g_autoptr(Lookahead) lookahead =
        start((Tasks){COUNT, MOST_HELD, square, .destroy = g_free}, 4, MOST_HELD);
    g_usleep(10000);
    assert_int_equal(g_atomic_int_get(&begun), MOST_HELD);
    for (size_t i = 0; i < COUNT / 2; i++) {
        g_autofree size_t *result = lookahead_take(lookahead, i);
        if (result || i < MOST_HELD)
            assert_true(result && *result == i * i && i % FAILS_EVERY != FAILS_EVERY - 1);
    }
}

TEST(one_thread_does_nothing_ahead)
{
    g_autoptr(Lookahead) lookahead = start((Tasks){COUNT, 0, square, .destroy = g_free}, 1, 0);
    assert_null(lookahead_take(lookahead, 0));
    assert_int_equal(begun, 0);
}

static bool cancel(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *stage,
                   G_GNUC_UNUSED size_t done, G_GNUC_UNUSED size_t total)
{
    return false;
}

TEST(a_job_that_is_waiting_can_be_cancelled_and_its_tasks_stop)
{
    const Reporter reporter = {.progress = cancel};
    WATCH_FOR_STOP(&reporter);
    g_autoptr(Lookahead) lookahead = start((Tasks){2, 0, never_finish, .destroy = g_free}, 3, 1);
    assert_null(lookahead_take(lookahead, 0));
    assert_true(stop_has_come());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_result_is_its_own_tasks_and_only_so_many_wait),
        cmocka_unit_test(one_thread_does_nothing_ahead),
        cmocka_unit_test(a_job_that_is_waiting_can_be_cancelled_and_its_tasks_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
