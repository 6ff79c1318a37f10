#include "server/lanes.h"
#include "support/unit.h"

static const char ann, bo, cy; /* clients */

typedef struct {
    Lanes *lanes;
    const void *client;
    GAsyncQueue *served; /* gets the client when its turn comes; or NULL */
} Job;

static unsigned length_of(Lanes *lanes, const GQueue *queue)
{
    g_mutex_lock(&lanes->lock);
    const unsigned length = queue->length;
    g_mutex_unlock(&lanes->lock);
    return length;
}

static void *do_short_job(void *data)
{
    const Job *job = data;
    Ticket ticket;
    lanes_enter(job->lanes, job->client, &ticket);
    if (job->served)
        g_async_queue_push(job->served, (void *)job->client);
    ticket_leave(&ticket);
    return NULL;
}

static void *do_long_job(void *data)
{
    const Job *job = data;
    Ticket ticket;
    lanes_enter(job->lanes, job->client, &ticket);
    const bool admitted = ticket_move_over(&ticket);
    ticket_leave(&ticket);
    return GINT_TO_POINTER(admitted);
}

/* Starts the job, and returns once it is in the queue. */
static GThread *queue_up(GThreadFunc work, Job *job, const Lane *lane)
{
    const unsigned before = length_of(job->lanes, &lane->waiting);
    GThread *thread = g_thread_new(NULL, work, job);
    while (length_of(job->lanes, &lane->waiting) == before)
        g_usleep(1000);
    return thread;
}

static void leave_all(Ticket *tickets, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ticket_leave(&tickets[i]);
}

TEST(one_client_cannot_fill_the_quick_lane)
{
    Lanes lanes = {0};
    Ticket tickets[QUICK_JOBS_EACH];
    for (size_t i = 0; i < QUICK_JOBS_EACH; i++)
        lanes_enter(&lanes, &ann, &tickets[i]);

    GThread *one_more = queue_up(do_short_job, &(Job){&lanes, &ann, NULL}, &lanes.quick);
    do_short_job(&(Job){&lanes, &bo, NULL});
    assert_int_equal(length_of(&lanes, &lanes.quick.waiting), 1);
    leave_all(tickets, QUICK_JOBS_EACH);
    g_thread_join(one_more);
    assert_int_equal(lanes.quick.running.length, 0);
}

TEST(clients_take_turns_however_many_jobs_each_has_waiting)
{
    Lanes lanes = {0};
    Ticket tickets[QUICK_JOBS];
    for (size_t i = 0; i < QUICK_JOBS; i++)
        lanes_enter(&lanes, &tickets[i], &tickets[i]);

    g_autoptr(GAsyncQueue) served = g_async_queue_new();
    const void *const arrivals[] = {&ann, &ann, &ann, &bo, &bo, &cy};
    const void *const turns[] = {&ann, &bo, &cy, &ann, &bo, &ann};
    Job jobs[G_N_ELEMENTS(arrivals)];
    GThread *threads[G_N_ELEMENTS(arrivals)];
    for (size_t i = 0; i < G_N_ELEMENTS(arrivals); i++) {
        jobs[i] = (Job){&lanes, arrivals[i], served};
        threads[i] = queue_up(do_short_job, &jobs[i], &lanes.quick);
    }

    ticket_leave(&tickets[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++)
        g_thread_join(threads[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++)
        assert_ptr_equal(g_async_queue_pop(served), turns[i]);
    leave_all(tickets + 1, QUICK_JOBS - 1);
}

TEST(a_job_that_keeps_working_moves_to_the_slow_lane)
{
    Lanes lanes = {0};
    Ticket ticket;
    lanes_enter(&lanes, &ann, &ticket);
    assert_false(ticket_has_run_out(&ticket));
    while (!ticket_has_run_out(&ticket))
        continue;
    assert_true(ticket_move_over(&ticket));
    assert_int_equal(lanes.quick.running.length, 0);
    assert_true(ticket_move_over(&ticket));
    assert_int_equal(lanes.slow.running.length, 1);
    ticket_leave(&ticket);
    assert_int_equal(lanes.slow.running.length, 0);
}

TEST(a_client_with_too_many_long_jobs_is_refused_and_nobody_else)
{
    Lanes lanes = {0};
    Job anns = {&lanes, &ann, NULL};
    Ticket running[SLOW_JOBS_EACH];
    GThread *waiting[SLOW_JOBS_WAITING_EACH];
    for (size_t i = 0; i < SLOW_JOBS_EACH; i++) {
        lanes_enter(&lanes, &ann, &running[i]);
        assert_true(ticket_move_over(&running[i]));
    }
    for (size_t i = 0; i < SLOW_JOBS_WAITING_EACH; i++)
        waiting[i] = queue_up(do_long_job, &anns, &lanes.slow);

    assert_false(do_long_job(&anns));
    do_short_job(&anns);
    assert_true(do_long_job(&(Job){&lanes, &bo, NULL}));

    leave_all(running, SLOW_JOBS_EACH);
    for (size_t i = 0; i < SLOW_JOBS_WAITING_EACH; i++)
        assert_true(g_thread_join(waiting[i]));
    assert_int_equal(lanes.quick.running.length + lanes.slow.running.length, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_client_cannot_fill_the_quick_lane),
        cmocka_unit_test(clients_take_turns_however_many_jobs_each_has_waiting),
        cmocka_unit_test(a_job_that_keeps_working_moves_to_the_slow_lane),
        cmocka_unit_test(a_client_with_too_many_long_jobs_is_refused_and_nobody_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
