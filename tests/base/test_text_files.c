#include "base/ini_file.h"
#include "base/text_file.h"
#include "support/unit.h"

#define assert_decodes(bytes, expected)                                                            \
    do {                                                                                           \
        Error error;                                                                               \
        g_autofree char *text = text_decode(bytes, sizeof(bytes) - 1, &error);                     \
        assert_string_equal(text ? text : error.message, expected);                                \
    } while (0)

TEST(every_encoding_gives_the_same_text)
{
    assert_decodes("Zo\xc3\xab\n", "Zoë\n");
    assert_decodes("\xef\xbb\xbfZo\xc3\xab\r\n", "Zoë\n");
    assert_decodes("Zo\xeb\r", "Zoë\n");
    assert_decodes("\xff\xfeZ\0o\0\xeb\0\r\0\n\0", "Zoë\n");
    assert_decodes("\xfe\xff\0Z\0o\0\xeb\0\n", "Zoë\n");
    assert_decodes("Z\0o\0\xeb\0\n\0", "Zoë\n");
}

TEST(binary_data_is_no_text)
{
    Error error;
    assert_null(text_decode("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", 20, &error));
    assert_contains(error.message, "not a text file");
}

static bool record(void *log, const IniEntry *entry, Error *error)
{
    (void)error;
    g_string_append_printf(log, "%d[%s]%s=%s|", entry->line, entry->section,
                           entry->key ? entry->key : "", entry->value);
    return true;
}

static char *visit(const char *text)
{
    Error error;
    GString *log = g_string_new(NULL);
    if (!ini_visit(text, "my.ini", record, log, &error))
        g_string_assign(log, error.message);
    return g_string_free(log, FALSE);
}

TEST(values_keep_their_semicolons_and_indented_keys_are_keys)
{
    g_autofree char *pasted = visit("\u00a0a\u00a0= \u00a0\u00a0x\u00a0!\u00a0 \u00a0\n\u00a0\n");
    assert_string_equal(pasted, "1[]a=x\u00a0!|");
    g_autofree char *log = visit("; note\nTitle = A ; B #1\n\n [ Part 1 ] ; x\n  Per Page: \"4\"\n"
                                 "paper = 6\" x 9\"\n[Empty]");
    assert_string_equal(log, "2[]title=A ; B #1|4[Part 1]=|5[Part 1]per-page=4|"
                             "6[Part 1]paper=6\" x 9\"|7[Empty]=|");
}

TEST(long_lines_and_section_names_stay_whole)
{
    g_autofree char *words = g_strnfill(3000, 'a');
    g_autofree char *text = g_strdup_printf("[%s]\nk = %s", words, words);
    g_autofree char *expected = g_strdup_printf("1[%s]=|2[%s]k=%s|", words, words, words);
    g_autofree char *log = visit(text);
    assert_string_equal(log, expected);
}

TEST(faults_name_their_line)
{
    g_autofree char *repeated = visit("a = 1\n[s]\na = 2\nA = 3\n");
    g_autofree char *stray = visit("a = 1\nhello\n");
    g_autofree char *unclosed = visit("\n\n[s\n");
    assert_contains(repeated, "my.ini, line 4: \"a\" is repeated from line 3");
    assert_contains(stray, "my.ini, line 2: expected \"key = value\"");
    assert_contains(unclosed, "my.ini, line 3: a section is");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(binary_data_is_no_text),
        cmocka_unit_test(values_keep_their_semicolons_and_indented_keys_are_keys),
        cmocka_unit_test(long_lines_and_section_names_stay_whole),
        cmocka_unit_test(faults_name_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
