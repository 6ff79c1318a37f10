#include "api/client.h"

static const char ROSTER[] = "Name,Level\nZoë Adler,2\nBo Lind,\"1,5\"\n";

static unsigned count_files(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    unsigned count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

static void assert_streams_file(mzp_job *job, mzp_part part, const char *path)
{
    g_autofree char *file = NULL;
    gsize size;
    assert_true(g_file_get_contents(path, &file, &size, NULL));
    g_autoptr(GString) stream = streamed(job, part);
    assert_true(g_str_has_prefix(file, "%PDF-"));
    assert_true(size == stream->len && memcmp(file, stream->str, size) == 0);
}

TEST(the_header_and_the_library_are_of_one_version)
{
    assert_string_equal(mzp_version(), G_STRINGIFY(MZP_VERSION_MAJOR) "." G_STRINGIFY(
                                           MZP_VERSION_MINOR) "." G_STRINGIFY(MZP_VERSION_PATCH));
}

TEST(options_are_set_and_read_by_name)
{
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "Shape=circle answers no-duplex");
    assert_string_equal(mzp_job_get(job, "answers"), "yes");
    assert_string_equal(mzp_job_get(job, "duplex"), "no");
    assert_string_equal(mzp_job_get(job, "size"), "medium");
    assert_null(mzp_job_get(job, "sise"));
    assert_refused(job, mzp_job_set(job, "shape", "cirle"), "did you mean \"circle\"?");
    assert_refused(job, mzp_job_set(job, "sise", "9"), "did you mean \"size\"?");
    assert_refused(job, mzp_job_set(job, "title", NULL), "needs a value");
    assert_refused(job, mzp_job_set(job, "answers", "perhaps"), "yes or no");
    assert_refused(job, mzp_job_set(job, "days", "2"), "no effect");
    assert_refused(job, mzp_job_set(job, "open", "yes"), "no effect");
    assert_string_equal(mzp_job_get(job, "shape"), "circle");
    assert_ok(job, mzp_job_set(job, "title", mzp_job_error(job)));
    assert_contains(mzp_job_get(job, "title"), "no effect");
    assert_string_equal(mzp_job_error(job), "");

    assert_string_equal(mzp_option_choice("paper", 1), "a4");
    assert_null(mzp_option_choice("paper", 1000));
    assert_null(mzp_option_choice("title", 0));
}

TEST(a_job_takes_only_what_its_command_does)
{
    g_autoptr(mzp_job) sheet = mzp_job_create(MZP_SHEET), class = mzp_job_create(MZP_CLASS),
                       answer = mzp_job_create(MZP_ANSWER);
    assert_null(mzp_job_create((mzp_command)6));
    assert_refused(sheet, mzp_job_add_argument(sheet, "a.csv"), "takes no argument");
    assert_refused(sheet, mzp_job_set_input(sheet, "Bo", 2), "reads no input");
    assert_refused(sheet, mzp_job_write_stream(sheet, (mzp_part)3, append_bytes, NULL), "part");
    assert_refused(answer, mzp_job_write_stream(answer, MZP_PART_KEY, append_bytes, NULL), "key");
    assert_refused(answer, mzp_job_write_files(answer), "give the code");
    assert_refused(class, mzp_job_write_files(class), "give a roster");
    assert_ok(class, mzp_job_add_argument(class, "a.csv"));
    assert_refused(class, mzp_job_add_argument(class, "b.csv"), "only one");
    assert_refused(class, mzp_job_write_files(class), "a.csv");
    assert_int_equal(count_files(), 0);
}

TEST(every_command_writes_a_file_or_the_same_bytes_to_a_function)
{
    g_autoptr(mzp_job) source = job_with(MZP_SHEET, "size=tiny");
    g_autoptr(mzp_maze) maze = maze_at(source, 0);
    for (mzp_command command = MZP_SHEET; command <= MZP_CLASS; command++) {
        g_autoptr(mzp_job) job = job_with(command, command == MZP_BOOK ? "count=2" : "");
        if (command == MZP_REPRINT || command == MZP_ANSWER)
            assert_ok(job, mzp_job_add_argument(job, mzp_maze_code(maze)));
        if (command == MZP_CLASS)
            assert_ok(job, mzp_job_set_input(job, ROSTER, strlen(ROSTER)));
        assert_ok(job, mzp_job_write_files(job));
        g_autofree char *path = g_strdup(mzp_job_path(job));
        assert_streams_file(job, MZP_PART_OUTPUT, path);
        assert_null(mzp_job_path(job));
        assert_int_equal(count_files(), command + 1);
    }
}

TEST(a_book_has_a_key_a_cover_and_a_report)
{
    static const char book[] = "title = Rainy Days\ncount = 24\nsize = tiny\n";
    g_autoptr(mzp_job) job =
        job_with(MZP_BOOK, "printer=kdp paper=6x9in output=b.pdf key=k.pdf cover=c.pdf");
    assert_ok(job, mzp_job_set_input(job, book, strlen(book)));
    assert_ok(job, mzp_job_write_files(job));
    assert_contains(mzp_job_report(job), "6 x 9 in");
    assert_streams_file(job, MZP_PART_OUTPUT, "b.pdf");
    assert_streams_file(job, MZP_PART_KEY, "k.pdf");
    assert_streams_file(job, MZP_PART_COVER, "c.pdf");
}

TEST(a_chosen_seed_is_kept_and_can_be_used_again)
{
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "count=5 per-page=4 answers format=svg pages=2");
    g_autoptr(mzp_job) again = job_with(MZP_SHEET, "count=5 per-page=4 answers format=svg pages=2");
    assert_string_not_equal(mzp_job_get(job, "seed"), mzp_job_get(again, "seed"));
    assert_ok(again, mzp_job_set(again, "seed", mzp_job_get(job, "seed")));
    g_autoptr(GString) page = streamed(job, MZP_PART_OUTPUT),
                       same = streamed(again, MZP_PART_OUTPUT);
    assert_true(g_string_equal(page, same));

    size_t mazes, pages;
    assert_ok(job, mzp_job_count(job, &mazes, &pages));
    assert_true(mazes == 5 && pages == 4);
    assert_ok(job, mzp_job_set(job, "answers", "no"));
    assert_ok(job, mzp_job_count(job, NULL, &pages));
    assert_int_equal(pages, 2);
}

static bool stop_at_third_page(void *context, const char *stage, size_t done, size_t total)
{
    *(size_t *)context = total;
    return strcmp(stage, "drawing") != 0 || done < 2;
}

TEST(cancelling_leaves_no_file_and_a_job_that_still_works)
{
    size_t total = 0;
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "count=5 size=tiny output=a.pdf key=b.pdf");
    mzp_job_on_progress(job, stop_at_third_page, &total);
    assert_int_equal(mzp_job_write_files(job), MZP_CANCELLED);
    assert_int_equal(total, 10);
    assert_int_equal(count_files(), 0);
    mzp_job_on_progress(job, NULL, NULL);
    assert_ok(job, mzp_job_write_files(job));
    assert_int_equal(count_files(), 2);
}

static bool refuse_bytes(void *calls, G_GNUC_UNUSED const void *bytes, G_GNUC_UNUSED size_t size)
{
    ++*(int *)calls;
    return false;
}

TEST(a_write_function_that_fails_is_not_called_again)
{
    int calls = 0;
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "size=100 format=json");
    assert_int_equal(mzp_job_write_stream(job, MZP_PART_OUTPUT, refuse_bytes, &calls),
                     MZP_SYSTEM_FAILED);
    assert_int_equal(calls, 1);
}

TEST(the_users_config_is_not_read)
{
    g_autofree char *folder = g_get_current_dir();
    g_setenv("XDG_CONFIG_HOME", folder, TRUE);
    g_mkdir_with_parents("mazepress", 0700);
    assert_true(g_file_set_contents("mazepress/config.ini", "shape = circle\n", -1, NULL));
    g_autoptr(mzp_job) job = mzp_job_create(MZP_SHEET);
    g_autoptr(mzp_maze) maze = maze_at(job, 0);
    assert_string_equal(mzp_maze_shape(maze), "square");
}

int main(void)
{
    g_setenv("SOURCE_DATE_EPOCH", "1800000000", TRUE);
    const struct CMUnitTest tests[] = {
        scratch_test(the_users_config_is_not_read), /* first: GLib remembers the folder */
        cmocka_unit_test(the_header_and_the_library_are_of_one_version),
        cmocka_unit_test(options_are_set_and_read_by_name),
        scratch_test(a_job_takes_only_what_its_command_does),
        scratch_test(every_command_writes_a_file_or_the_same_bytes_to_a_function),
        scratch_test(a_book_has_a_key_a_cover_and_a_report),
        cmocka_unit_test(a_chosen_seed_is_kept_and_can_be_used_again),
        scratch_test(cancelling_leaves_no_file_and_a_job_that_still_works),
        cmocka_unit_test(a_write_function_that_fails_is_not_called_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
