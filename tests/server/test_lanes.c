#include "server/lanes.h"
#include "support/unit.h"

static unsigned read_locked(Lanes *lanes, const unsigned *counter)
{
    g_mutex_lock(&lanes->lock);
    const unsigned value = *counter;
    g_mutex_unlock(&lanes->lock);
    return value;
}

static void await_count(Lanes *lanes, const unsigned *counter, unsigned count)
{
    while (read_locked(lanes, counter) != count)
        g_usleep(1000);
}

static void *do_short_job(void *lanes)
{
    Ticket ticket = lanes_enter(lanes);
    ticket_leave(&ticket);
    return NULL;
}

static void *do_long_job(void *lanes)
{
    Ticket ticket = lanes_enter(lanes);
    const bool admitted = ticket_move_over(&ticket);
    ticket_leave(&ticket);
    return GINT_TO_POINTER(admitted);
}

TEST(a_job_waits_for_room_in_the_quick_lane)
{
    Lanes lanes = {0};
    Ticket tickets[QUICK_JOBS];
    for (size_t i = 0; i < QUICK_JOBS; i++)
        tickets[i] = lanes_enter(&lanes);

    GThread *latecomer = g_thread_new(NULL, do_short_job, &lanes);
    await_count(&lanes, &lanes.quick.waiting, 1);
    ticket_leave(&tickets[0]);
    g_thread_join(latecomer);
    assert_int_equal(lanes.quick.running, QUICK_JOBS - 1);
}

TEST(a_job_that_keeps_working_moves_to_the_slow_lane)
{
    Lanes lanes = {0};
    Ticket ticket = lanes_enter(&lanes);
    assert_false(ticket_has_run_out(&ticket));
    while (!ticket_has_run_out(&ticket))
        continue;
    assert_true(ticket_move_over(&ticket));
    assert_int_equal(lanes.quick.running, 0);
    assert_true(ticket_move_over(&ticket));
    assert_int_equal(lanes.slow.running, 1);
    ticket_leave(&ticket);
    assert_int_equal(lanes.slow.running, 0);
}

TEST(a_full_slow_lane_refuses_long_jobs_and_lets_short_ones_by)
{
    Lanes lanes = {0};
    Ticket running[SLOW_JOBS];
    GThread *waiting[SLOW_JOBS_WAITING];
    for (size_t i = 0; i < SLOW_JOBS; i++) {
        running[i] = lanes_enter(&lanes);
        assert_true(ticket_move_over(&running[i]));
    }
    for (size_t i = 0; i < SLOW_JOBS_WAITING; i++)
        waiting[i] = g_thread_new(NULL, do_long_job, &lanes);
    await_count(&lanes, &lanes.slow.waiting, SLOW_JOBS_WAITING);

    assert_false(do_long_job(&lanes));
    do_short_job(&lanes);

    for (size_t i = 0; i < SLOW_JOBS; i++)
        ticket_leave(&running[i]);
    for (size_t i = 0; i < SLOW_JOBS_WAITING; i++)
        assert_true(g_thread_join(waiting[i]));
    assert_int_equal(lanes.quick.running + lanes.slow.running, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_waits_for_room_in_the_quick_lane),
        cmocka_unit_test(a_job_that_keeps_working_moves_to_the_slow_lane),
        cmocka_unit_test(a_full_slow_lane_refuses_long_jobs_and_lets_short_ones_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
