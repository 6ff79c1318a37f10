#include <fcntl.h>
#include <unistd.h>

#include "base/stop.h"
#include "base/user_file.h"
#include "support/unit.h"

/* Makes standard input an empty, non-blocking pipe, and returns its other end. */
static int pipe_to_standard_input(void)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
    assert_int_equal(dup2(ends[0], STDIN_FILENO), STDIN_FILENO);
    close(ends[0]);
    return ends[1];
}

/* It is asked only once the reader has found nothing to read. */
static bool type_names(void *descriptor, const char *stage G_GNUC_UNUSED, size_t done G_GNUC_UNUSED,
                       size_t total G_GNUC_UNUSED)
{
    assert_int_equal(write(*(int *)descriptor, "Bo\n", 3), 3);
    return close(*(int *)descriptor) == 0;
}

static bool cancel(void *context G_GNUC_UNUSED, const char *stage G_GNUC_UNUSED,
                   size_t done G_GNUC_UNUSED, size_t total G_GNUC_UNUSED)
{
    return false;
}

TEST(a_non_blocking_input_is_waited_for)
{
    int typist = pipe_to_standard_input();
    assert_int_equal(write(typist, "Ana\n", 4), 4);
    const Reporter reporter = {.progress = type_names, .context = &typist};
    WATCH_FOR_STOP(&reporter);
    Error error;
    g_autoptr(GBytes) bytes = file_read("-", 100, &error);
    assert_non_null(bytes);
    assert_int_equal(g_bytes_get_size(bytes), 7);
    assert_memory_equal(g_bytes_get_data(bytes, NULL), "Ana\nBo\n", 7);
}

TEST(the_wait_can_be_cancelled)
{
    const int typist = pipe_to_standard_input();
    const Reporter reporter = {.progress = cancel};
    WATCH_FOR_STOP(&reporter);
    Error error;
    assert_null(file_read("-", 100, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    close(typist);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_non_blocking_input_is_waited_for),
        cmocka_unit_test(the_wait_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
