#include "base/text_file.h"
#include "support/unit.h"

static void keep_warning(void *warnings, const char *message)
{
    g_string_append(warnings, message);
}

/* Saves the text in an encoding and reads it back. */
static char *round_trip(const char *text, const char *saved, const char *given, GString *warnings)
{
    gsize size;
    g_autofree char *bytes = g_convert(text, -1, saved, "UTF-8", NULL, &size, NULL);
    assert_non_null(bytes);
    const Reporter reporter = {.warn = keep_warning, .context = warnings};
    Error error;
    char *read = text_decode_as(bytes, size, &(TextSource){"f", given, &reporter}, &error);
    return read ? read : g_strdup(error.message);
}

static const char *const samples[][2] = {
    {"cp1250", "Michał Wiśniewski\nŁucja Dąbrowska\n"},
    {"cp1250", "Jiří Dvořák\nVěra Černá\nTomáš Novák\n"},
    {"iso-8859-2", "Michał Wiśniewski\nŁucja Dąbrowska\n"},
    {"cp1251", "Лесная Дарья\nРечной Иван\n"},
    {"koi8-r", "Лесная Дарья\nРечной Иван\nПолевая Мария\n"},
    {"cp1253", "Μαρία Νικολάου\nΓιώργος Παππάς\n"},
    {"cp1255", "נועה כהן\nדוד לוי\nשרה מזרחי\n"},
    {"cp1256", "محمد علي\nفاطمة حسن\nيوسف أحمد\n"},
    {"cp874", "สมชาย ใจดี\nมานี รักเรียน\n"},
    {"gbk", "林小雨\n周大山\n王海\n"},
    {"big5", "陳小明\n林美玲\n王大同\n"},
    {"cp932", "青木 空\n髙橋 海\n森 花子\n"},
    {"iso-2022-jp", "青木 空\n"},
    {"cp949", "김하늘\n이바다\n박서준\n"},
    {"macintosh", "Zoë Müller\nJosé Peña\n"},
    {"cp850", "Jürgen Müller\nBjörn Weiß\nRené\n"},
};

TEST(old_encodings_are_detected)
{
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GString) warnings = g_string_new(NULL);
        g_autofree char *read = round_trip(samples[i][1], samples[i][0], NULL, warnings);
        assert_string_equal(read, samples[i][1]);
    }
}

TEST(what_passes_for_western_is_right_or_warned_of)
{
    static const char *const lookalikes[][2] = {
        {"cp1254", "Ayşe Yılmaz\nÖmer Çelik\n"},      {"cp1254", "Elif Doğan\nGül Aydın\n"},
        {"cp1250", "Gergő Szűcs\nÉva Tóth\n"},        {"cp1250", "Věra Malá\nJan Novák\n"},
        {"cp1250", "Ana Marić\nIvo Kovač\n"},         {"cp1250", "Jan Kamiński\nEwa Król\n"},
        {"cp1257", "Jānis Bērziņš\nLīga Ozoliņa\n"},  {"cp1250", "Ştefan Bălan\nMădălina Pop\n"},
        {"cp1257", "Eglė Žukaitė\nRūta Urbonaitė\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lookalikes); i++) {
        g_autoptr(GString) warnings = g_string_new(NULL);
        g_autofree char *read = round_trip(lookalikes[i][1], lookalikes[i][0], NULL, warnings);
        if (!strstr(warnings->str, "--encoding"))
            assert_string_equal(read, lookalikes[i][1]);
    }
}

TEST(plain_western_text_stays_quiet)
{
    static const char *const texts[] = {
        "Zoë Adler\nJosé Peña\nSeán O’Neill\n", "Søren Bjørk\nHélène Côté\nSeán\n",
        "Þóra Guðmundsdóttir\nÝr Sigurðsson\n", "João Simões\nInês Conceição\n",
        "JÜRGEN GRÖßER\nÉLODIE\nNiccolò\n",     "Nº;Año\n3º;“Peña” – £5, 20°C, ½ m²\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GString) warnings = g_string_new(NULL);
        g_autofree char *read = round_trip(texts[i], "cp1252", NULL, warnings);
        assert_string_equal(read, texts[i]);
        assert_string_equal(warnings->str, "");
    }
}

TEST(a_given_encoding_is_followed_unless_the_text_is_unicode)
{
    g_autoptr(GString) warnings = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *read = round_trip(samples[i][1], samples[i][0], samples[i][0], warnings);
        g_autofree char *unicode = round_trip(samples[i][1], "UTF-8", samples[i][0], warnings);
        assert_string_equal(read, samples[i][1]);
        assert_string_equal(unicode, samples[i][1]);
    }
    assert_string_equal(warnings->str, "");
    g_autofree char *unknown = round_trip("Ana", "UTF-8", "klingon", warnings);
    g_autofree char *wrong = round_trip("Zoë\n", "cp1252", "utf-8", warnings);
    assert_contains(unknown, "unknown encoding \"klingon\"");
    assert_contains(wrong, "--encoding");
}

TEST(joined_files_may_differ_in_encoding)
{
    static const char bytes[] = "Zo\xc3\xab\nJos\xe9\n";
    Error error;
    g_autofree char *text = text_decode_as(bytes, strlen(bytes), &(TextSource){0}, &error);
    assert_string_equal(text, "Zoë\nJosé\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_encodings_are_detected),
        cmocka_unit_test(what_passes_for_western_is_right_or_warned_of),
        cmocka_unit_test(plain_western_text_stays_quiet),
        cmocka_unit_test(a_given_encoding_is_followed_unless_the_text_is_unicode),
        cmocka_unit_test(joined_files_may_differ_in_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
