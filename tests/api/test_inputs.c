/* A job writes over nothing that it reads, and is not held to what it no longer does. */
#include "api/client.h"

static void save(const char *path, const char *text)
{
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

TEST(a_mask_is_an_input_until_another_is_set)
{
    save("shape.txt", "####\n####\n####\n");
    g_autoptr(mzp_job) job = job_with(MZP_SHEET, "mask=shape.txt size=8 output=./shape.txt");
    assert_refused(job, mzp_job_write_files(job), "is an input");
    assert_refused(job, mzp_job_set(job, "mask", "missing.txt"), "cannot read");
    assert_refused(job, mzp_job_write_files(job), "is an input");
    assert_ok(job, mzp_job_set(job, "mask", "heart"));
    assert_ok(job, mzp_job_write_files(job));
}

TEST(what_one_job_read_another_may_write)
{
    save("look.txt", "markers = none\n");
    g_autoptr(mzp_job) reader = job_with(MZP_SHEET, "template=look.txt output=look.txt");
    assert_refused(reader, mzp_job_write_files(reader), "is an input");
    g_autoptr(mzp_job) writer = job_with(MZP_SHEET, "output=look.txt");
    assert_ok(writer, mzp_job_write_files(writer));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_mask_is_an_input_until_another_is_set),
        scratch_test(what_one_job_read_another_may_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
