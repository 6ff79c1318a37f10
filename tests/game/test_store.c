#include <glib/gstdio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/store.h"
#include "support/unit.h"

/* As version 1 wrote it. Every later version must read this. */
static const char version_1[] =
    "{\"version\": 1,\n"
    " \"records\": [{\"shape\": \"square\", \"size\": \"6x6\", \"goals\": 3, \"unaided\": 2,\n"
    "   \"best_ms\": 4200, \"total_ms\": 30000}],\n"
    " \"daily\": [\"2027-03-04\", \"2027-03-05\"],\n"
    " \"leaderboard\": [{\"name\": \"Zoë\", \"score\": 900, \"level\": 4,\n"
    "   \"date\": \"2027-03-05\"}],\n"
    " \"unfinished\": [{\"code\": \"ABCD\", \"mask\": \"file:///masks/caf%E9.png\",\n"
    "   \"daily\": null, \"trail\": \"010\", \"moves\": 5, \"elapsed_ms\": 2500,\n"
    "   \"aided\": true}]}\n";

static char *folder, *path;
static unsigned warnings;
static const char *expected_damage;
static Error error;

static void count_warning(void *context, const char *message)
{
    (void)context;
    assert_contains(message, "records.json.damaged");
    assert_contains(message, expected_damage);
    warnings++;
}

static const Reporter reporter = {.warn = count_warning};

static int make_folder(void **state __attribute__((unused)))
{
    folder = g_dir_make_tmp("records-XXXXXX", NULL);
    path = g_build_filename(folder, "records.json", NULL);
    warnings = 0;
    return 0;
}

static int remove_folder(void **state __attribute__((unused)))
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        g_unlink(file);
    }
    const int result = g_rmdir(folder);
    g_free(folder);
    g_free(path);
    return result;
}

static void write_records(const char *text)
{
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void write_version_1_with(const char *part, const char *replacement)
{
    g_autoptr(GString) text = g_string_new(version_1);
    assert_true(g_string_replace(text, part, replacement, 0) > 0);
    g_unlink(path);
    write_records(text->str);
}

static void assert_holds_version_1(void)
{
    g_autoptr(Records) records = store_read(path, &reporter, &error);
    assert_int_equal(warnings, 0);
    const Tally *tally = &g_array_index(records->tallies, Tally, 0);
    const SavedGame *game = records_find_game(records, "ABCD");
    assert_true(tally->goals == 3 && tally->unaided == 2 && tally->best == 4200);
    assert_int_equal(tally->total, 30000);
    assert_int_equal(records_longest_streak(records), 2);
    assert_string_equal(g_array_index(records->leaders, Leader, 0).name, "Zoë");
    assert_string_equal(game->mask, "/masks/caf\xe9.png");
    assert_string_equal(game->trail, "010");
    assert_true(game->daily == DATE_NONE && game->progress.aided && game->progress.moves == 5);
}

static bool add_day(Date day)
{
    g_autoptr(Store) store = store_open(path, NULL, &error);
    if (store)
        records_add_day(store_records(store), day);
    return store && store_commit(store, &error);
}

TEST(version_1_is_read_and_survives_being_written_again)
{
    write_records(version_1);
    assert_holds_version_1();
    assert_true(add_day(0));
    assert_holds_version_1();
}

TEST(a_file_that_an_editor_saved_again_reads_the_same)
{
    write_version_1_with("\n", "\r\n");
    assert_holds_version_1();
    write_version_1_with("{\"version", "\xef\xbb\xbf{\"version");
    assert_holds_version_1();
    write_version_1_with("ë", "\xeb");
    assert_holds_version_1();
}

TEST(a_name_cannot_carry_terminal_commands)
{
    write_version_1_with("Zoë", "\\u001b[2J\\u009b");
    g_autoptr(Records) records = store_read(path, &reporter, &error);
    assert_string_equal(g_array_index(records->leaders, Leader, 0).name, "?[2J?");
}

TEST(each_damaged_file_is_set_aside_under_a_name_of_its_own)
{
    static const char *const faults[][3] = {
        {version_1, "", "(line 1)"},
        {version_1, "[]", "(no version)"},
        {version_1, "\x01\x02", "were damaged ("},
        {"true}]}", "tr", "(line 9)"},
        {"\"version\": 1,", "", "(no version)"},
        {"\"goals\": 3", "\"goals\": 0", "(entry 1 of \"records\")"},
        {"4200", "-1", "(entry 1 of \"records\")"},
        {"4200", "\"fast\"", "(entry 1 of \"records\")"},
        {"2027-03-05\"]", "2027-13-05\"]", "(entry 2 of \"daily\")"},
        {"900", "9999999999", "(entry 1 of \"leaderboard\")"},
        {"\"daily\": [", "\"d\": [", "(no \"daily\" list)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        write_version_1_with(faults[i][0], faults[i][1]);
        expected_damage = faults[i][2];
        g_autoptr(Records) records = store_read(path, &reporter, &error);
        assert_int_equal(records->tallies->len + records->days->len, 0);
        assert_int_equal(warnings, i + 1);
    }
    g_autofree char *last = g_strdup_printf("%s.damaged-%zu", path, G_N_ELEMENTS(faults));
    assert_true(g_file_test(last, G_FILE_TEST_EXISTS));
}

TEST(a_newer_file_is_refused_and_untouched)
{
    write_records("{\"version\": 2}");
    assert_false(add_day(1));
    assert_contains(error.message, "newer");
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, "{\"version\": 2}");
}

TEST(writers_at_once_lose_nothing)
{
    enum { WRITERS = 4, DAYS_EACH = 10 };
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() == 0) {
            for (int day = 0; day < DAYS_EACH; day++)
                add_day(day * WRITERS + writer);
            _exit(0);
        }
    }
    while (wait(NULL) > 0)
        continue;
    g_autoptr(Records) records = store_read(path, &reporter, &error);
    assert_int_equal(records_longest_streak(records), WRITERS * DAYS_EACH);
}

/* A limit on file size kills the writer after its first hundred bytes. */
TEST(a_kill_in_the_middle_of_a_write_loses_nothing)
{
    write_records(version_1);
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        _exit(add_day(0));
    }
    int status;
    wait(&status);
    assert_true(WIFSIGNALED(status));
    assert_holds_version_1();
    assert_true(add_day(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(version_1_is_read_and_survives_being_written_again,
                                        make_folder, remove_folder),
        cmocka_unit_test_setup_teardown(a_file_that_an_editor_saved_again_reads_the_same,
                                        make_folder, remove_folder),
        cmocka_unit_test_setup_teardown(a_name_cannot_carry_terminal_commands, make_folder,
                                        remove_folder),
        cmocka_unit_test_setup_teardown(each_damaged_file_is_set_aside_under_a_name_of_its_own,
                                        make_folder, remove_folder),
        cmocka_unit_test_setup_teardown(a_newer_file_is_refused_and_untouched, make_folder,
                                        remove_folder),
        cmocka_unit_test_setup_teardown(writers_at_once_lose_nothing, make_folder, remove_folder),
        cmocka_unit_test_setup_teardown(a_kill_in_the_middle_of_a_write_loses_nothing, make_folder,
                                        remove_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
