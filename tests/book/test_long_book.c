/* A book of a thousand mazes stays small in memory, and says how far it has come. */
#include <sys/resource.h>

#include "job/job.h"
#include "support/unit.h"

enum { MAZES = 1000, PAGES = 4 + MAZES + MAZES / 4, MOST_KILOBYTES = 100 * 1000 };

typedef struct {
    const char *stage;
    size_t done, moves;
} Bar;

static bool watch(void *context, const char *stage, size_t done, size_t total)
{
    Bar *bar = context;
    assert_true(done <= total);
    if (bar->stage && strcmp(stage, bar->stage) == 0) {
        assert_true(done >= bar->done);
        bar->moves += done > bar->done;
    }
    bar->stage = stage;
    bar->done = done;
    return true;
}

static bool discard(void *context, const void *bytes, size_t size)
{
    (void)context;
    (void)bytes;
    (void)size;
    return true;
}

TEST(a_thousand_mazes_take_little_memory_and_move_the_bar)
{
    Error error;
    Bar bar = {0};
    Outcome outcome;
    g_autoptr(Options) options = options_create(COMMAND_BOOK);
    assert_true(options_set(options, "count", "1000", ORIGIN_USER, &error));
    const Request request = {.options = options,
                             .reporter = &(Reporter){.progress = watch, .context = &bar}};
    Sink *sink = sink_create_callback(discard, NULL, &error);
    assert_true(job_write_sink(&request, DESTINATION_OUTPUT, sink, &outcome, &error));
    assert_int_equal(outcome.page_count, PAGES);
    assert_true(bar.moves >= MAZES - 1 + PAGES);
    outcome_clear(&outcome);
    sink_destroy(sink);

    /* A sanitizer holds on to freed memory. */
    const char *sanitized = g_getenv("SANITIZE");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (!sanitized || !*sanitized)
        assert_in_range(usage.ru_maxrss, 1, MOST_KILOBYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_mazes_take_little_memory_and_move_the_bar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
