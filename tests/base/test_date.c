#include "base/date.h"
#include "support/unit.h"

static void assert_reads(const char *text, const char *expected)
{
    Date date;
    Error error;
    char iso[DATE_ISO_SIZE];
    if (!date_parse(text, &date, &error))
        fail_msg("%s", error.message);
    date_format_iso(date, iso);
    assert_string_equal(iso, expected);
}

static void assert_refused(const char *text, const char *message)
{
    Date date;
    Error error;
    assert_false(date_parse(text, &date, &error));
    assert_contains(error.message, message);
}

TEST(every_way_of_writing_a_date_gives_the_same_day)
{
    const char *ways[] = {"2027-03-04",    "2027/03/04",    "4.3.2027",    "04. 03. 2027",
                          "4 Mar 2027",    "March 4, 2027", "MAR. 4 2027", "4th March 2027",
                          "4. March 2027", " 2027-3-4 ",    "4-mar-2027",  "2027 Mar 4"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        assert_reads(ways[i], "2027-03-04");
}

TEST(slashes_are_read_when_only_one_reading_exists)
{
    assert_reads("12/25/2027", "2027-12-25");
    assert_reads("25/12/2027", "2027-12-25");
    assert_reads("3/3/2027", "2027-03-03");
    assert_refused("03/04/2027", "2027-03-04 or 2027-04-03");
}

TEST(days_that_do_not_exist_are_refused)
{
    assert_reads("2028-02-29", "2028-02-29");
    assert_refused("2027-02-29", "not in the calendar");
    assert_refused("0000-01-01", "not in the calendar");
    assert_refused("March April 2027", "not in the calendar");
    assert_refused("4/3/27", "not a date");
    assert_refused("", "not a date");
}

TEST(days_count_from_1970)
{
    Date date = 0, tomorrow = 0;
    Error error;
    assert_true(date_parse("1970-01-02", &date, &error));
    assert_int_equal(date, 1);
    assert_int_equal(date_split(0).weekday, 3);
    assert_int_equal(date_split(DATE_FIRST).year, 1);
    assert_int_equal(date_split(DATE_LAST).day, 31);
    assert_true(date_parse("Yesterday", &date, &error) &&
                date_parse("tomorrow", &tomorrow, &error));
    assert_in_range(tomorrow - date, 2, 3); /* midnight may fall between the two */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_a_date_gives_the_same_day),
        cmocka_unit_test(slashes_are_read_when_only_one_reading_exists),
        cmocka_unit_test(days_that_do_not_exist_are_refused),
        cmocka_unit_test(days_count_from_1970),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
