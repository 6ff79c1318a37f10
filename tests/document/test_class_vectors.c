/* A teacher who keeps a seed gets the same mazes for ever. These pin each pupil's series; the
 * engine's vectors pin the mazes of a series. */
#include "sheet/class_seats.h"
#include "support/unit.h"

static void assert_series(const char *option, const char *value, const char *expected)
{
    static const char text[] = "Name;Level;Class\nZoë O’Neill;2;\nAna;3,5;4B\nANA;3,5;4b\n李明;;\n";
    Error error;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(Roster) roster = roster_decode(bytes, "roster", &(RosterOptions){0}, NULL, &error);
    g_autoptr(Options) options = options_create(COMMAND_CLASS);
    assert_true(options_set(options, "seed", "frozen", ORIGIN_USER, &error));
    assert_true(options_set(options, option, value, ORIGIN_USER, &error));

    g_autoptr(Settings) settings = settings_resolve(&(Request){.options = options}, &error);
    g_autoptr(GArray) seats =
        class_seats(roster, &settings_chapter(settings, 0)->mazes, &settings->class_set, &error);
    g_autoptr(GString) series = g_string_new(NULL);
    for (size_t i = 0; i < seats->len; i++)
        g_string_append_printf(series, "%s%08x", i ? " " : "",
                               (uint32_t)g_array_index(seats, Seat, i).series);
    assert_string_equal(series->str, expected);
}

TEST(pupils_and_spares)
{
    assert_series("spares", "2", "277d27e7 14c9482a 347b155b 4e136541 d0d8f586 cef19b14");
}

TEST(one_series_for_each_level)
{
    assert_series("same", "yes", "35ac10f8 a49e8e1b aecbc978 aecbc978");
}

TEST(a_range_of_levels)
{
    assert_series("level", "3-5", "277d27e7 81dc0676 347b155b 4e136541");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pupils_and_spares),
        cmocka_unit_test(one_series_for_each_level),
        cmocka_unit_test(a_range_of_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
