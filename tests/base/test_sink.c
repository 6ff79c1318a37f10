#include <fcntl.h>
#include <glib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/sink.h"
#include "base/stop.h"
#include "support/unit.h"

enum { SIZE = 1 << 20 };

/* Gives the pipe time to fill, and returns the count of bytes that came. */
static void *read_late(void *context)
{
    const int descriptor = *(int *)context;
    for (int held = 0; ioctl(descriptor, FIONREAD, &held) == 0 && held == 0;)
        g_usleep(1000);
    g_usleep(20000);
    char block[4096];
    size_t total = 0;
    for (ssize_t size; (size = read(descriptor, block, sizeof block)) > 0;)
        total += size;
    return GSIZE_TO_POINTER(total);
}

TEST(a_non_blocking_pipe_gets_everything)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[1], F_SETFL, O_NONBLOCK), 0);
    GThread *reader = g_thread_new("reader", read_late, &ends[0]);

    Error error;
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[1]);
    static const char bytes[SIZE];
    Sink *sink = sink_create_file(path, &error);
    sink_write(sink, bytes, SIZE);
    assert_true(sink_commit(sink, &error));
    sink_destroy(sink);
    close(ends[1]);
    assert_int_equal(GPOINTER_TO_SIZE(g_thread_join(reader)), SIZE);
    close(ends[0]);
}

static bool give_up(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *stage,
                    G_GNUC_UNUSED size_t done, G_GNUC_UNUSED size_t total)
{
    return false;
}

TEST(a_pipe_that_nobody_reads_does_not_hold_up_a_stop)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const Reporter reporter = {.progress = give_up};
    WATCH_FOR_STOP(&reporter);

    Error error;
    g_autofree char *path = g_strdup_printf("/dev/fd/%d", ends[1]);
    static const char bytes[SIZE];
    Sink *sink = sink_create_file(path, &error);
    sink_write(sink, bytes, SIZE);
    assert_false(sink_commit(sink, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    sink_destroy(sink);
    close(ends[0]);
    close(ends[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_non_blocking_pipe_gets_everything),
        cmocka_unit_test(a_pipe_that_nobody_reads_does_not_hold_up_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
