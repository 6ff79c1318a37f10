/* What the tests of the public interface share. */
#ifndef TESTS_API_CLIENT_H
#define TESTS_API_CLIENT_H

#include <glib.h>
#include <unistd.h>

#include "mazepress.h"
#include "support/unit.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(mzp_job, mzp_job_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(mzp_maze, mzp_maze_destroy)

#define assert_ok(job, call)                                                                       \
    do {                                                                                           \
        if ((call) != MZP_OK)                                                                      \
            fail_msg("%s", mzp_job_error(job));                                                    \
    } while (0)

#define assert_refused(job, call, words)                                                           \
    do {                                                                                           \
        assert_int_equal(call, MZP_BAD_REQUEST);                                                   \
        assert_contains(mzp_job_error(job), words);                                                \
    } while (0)

/* `settings` is as in "shape=circle size=small". */
static inline mzp_job *job_with(mzp_command command, const char *settings)
{
    mzp_job *job = mzp_job_create(command);
    g_auto(GStrv) pairs = g_strsplit(settings, " ", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) halves = g_strsplit(*pair, "=", 2);
        assert_ok(job, mzp_job_set(job, halves[0], halves[1]));
    }
    return job;
}

static inline mzp_maze *maze_at(mzp_job *job, size_t index)
{
    mzp_maze *maze = NULL;
    assert_ok(job, mzp_maze_create(job, index, &maze));
    return maze;
}

static inline bool append_bytes(void *string, const void *bytes, size_t size)
{
    g_string_append_len(string, bytes, (gssize)size);
    return true;
}

static inline void append_warning(void *string, const char *message)
{
    g_string_append(string, message);
}

static inline GString *streamed(mzp_job *job, mzp_part part)
{
    GString *bytes = g_string_new(NULL);
    assert_ok(job, mzp_job_write_stream(job, part, append_bytes, bytes));
    return bytes;
}

/* A fixture: runs a test in an empty folder of its own. */
static inline int enter_scratch(void **state)
{
    *state = g_dir_make_tmp("mazepress-XXXXXX", NULL);
    return *state ? chdir(*state) : -1;
}

static inline int leave_scratch(void **state)
{
    g_autofree char *folder = g_shell_quote(*state);
    g_autofree char *command = g_strconcat("rm -r ", folder, NULL);
    g_free(*state);
    return chdir("/") || !g_spawn_command_line_sync(command, NULL, NULL, NULL, NULL);
}

#define scratch_test(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

#endif
