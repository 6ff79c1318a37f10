#include "base/limits.h"
#include "input/roster_summary.h"

static const char *read_column(const char *text, const char *name_column)
{
    return summarise(text, strlen(text), name_column);
}

TEST(a_list_has_a_name_on_each_line)
{
    assert_reads("Zoë Adler\nAna Ruiz\nAna Ruiz", "Zoë Adler|Ana Ruiz|Ana Ruiz");
    assert_reads(
        "\n  Ana \t Ruiz\xc2\xa0\n",
        "refused: f, line 2: cannot tell which column holds "
        "the names; the columns are 1 \"Ana\", 2 \"Ruiz\"; give a heading or a number with "
        "--name-column, or put one name on each line");
    assert_reads("\n  Ana   Ruiz\xc2\xa0\r\r\tBo\xe2\x80\x8b\t\r", "Ana Ruiz|Bo");
    assert_reads("Ana,,\n,,\n\"Lind, Bo\",,\nCy;\n", "Ana|Lind, Bo|Cy");
    assert_reads(",Ana\n,Bo\n", "Ana|Bo");
    assert_reads("1. Ana\n2) Bo\n- Cy\n• Di\n", "Ana|Bo|Cy|Di");
    assert_reads("Name\n\"Ana\nRuiz\"\nBo &amp; Co\nCy\n", "Ana Ruiz|Bo &amp; Co|Cy");
    assert_reads("```csv\n| Name | Level |\n|---|---|\n| Ana | 3 |\n```\n", "Ana=3");
    assert_reads("Name       Level\n  Zoë Adler  2\nBo Lind\n", "Zoë Adler=2|Bo Lind");
    assert_reads("Name\n1001\n1002\n", "1001|1002");
    assert_reads("\"Bo\" Lind\n\"Cy\nRobert \"Di\"\n\"\"\"Ed\"\" Fox\"\n",
                 "\"Bo\" Lind|\"Cy|Robert \"Di\"|\"Ed\" Fox");
}

TEST(last_comma_first_is_one_name)
{
    assert_reads("Adler, Zoë\nKing, Al, Jr.\n", "Adler, Zoë|King, Al, Jr.");
    assert_reads("Name\nAdler, Zoë\nLind,Bo\n", "Adler, Zoë|Lind,Bo");
    assert_reads("Ana\nLind,Bo\n", "Ana|Lind,Bo");
    assert_reads("Last, First\nAdler, Zoë\n", "Zoë Adler");
    assert_reads("Name, Vorname;Klasse\nAdler, Zoë;4b\n", "Adler, Zoë@4b");
    assert_reads("\"Name (Last, First)\",Level\n\"Adler, Zoë\",3\n", "Adler, Zoë=3");
}

TEST(a_pupil_named_like_a_heading_is_never_lost_in_silence)
{
    assert_reads("Nom Chan\nStudent A\nPupil 2\nAnna Klasse\n",
                 "Nom Chan|Student A|Pupil 2|Anna Klasse");
    assert_reads("Student 1\nStudent 2\n", "Student 1|Student 2");
    assert_reads("Ana\nNom\nChild\nAge\nBo\n", "Ana|Nom|Child|Age|Bo");
    assert_reads("Name\nNom\nBo\n", "Nom|Bo");
    assert_reads("Adler, Zoë\nNom, Kim\nLast, Jo\n", "Adler, Zoë|Nom, Kim|Last, Jo");
    assert_reads("Name\nNom, Kim\nAdler, Zoë\n", "Nom, Kim|Adler, Zoë");
    assert_reads("First,Last\nJo,Last\nNom,Chan\n", "Jo Last|Nom Chan");
    assert_reads("Nom\nBo\n", "[f, line 1: left out \"Nom\", as a heading; if it is a pupil, add a "
                              "line \"Name\" above it] Bo");
    assert_says("Nom, Kim\nAdler, Zoë\n",
                "refused: f, line 1: \"Nom\" may be a heading or a pupil");
    assert_string_equal(read_column("Nom, Ville\nAdler, Lyon\n", "nom"), "Adler");
    assert_reads("Ana\nName\nBo\n", "[f, line 1: left out \"Ana\", which is above the header] Bo");
}

TEST(every_separator_and_encoding_gives_the_same)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "CP1252"};
    static const char *const texts[] = {
        "Name,Level\nZoë O’Neill,\"3,5\"\n",     "Name,Level\nZoë O’Neill,3,5\n",
        "NAME ; level\r\nZoë O’Neill ; 3,5\r\n", "name\tLEVEL\rZoë O’Neill\t3,5",
        "sep=|\nName|Level\nZoë O’Neill|3,5\n",  "\"Name\", \"Level\"\n\"Zoë O’Neill\", \"3,5\"\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(encodings); k++) {
            gsize size;
            g_autofree char *bytes =
                g_convert(texts[i], -1, encodings[k], "UTF-8", NULL, &size, NULL);
            assert_string_equal(summarise(bytes, size, ""), "Zoë O’Neill=3,5");
        }
    }
    assert_reads("\xef\xbb\xbfName\nZoe\xcc\x88\n", "Zoë");
}

TEST(headings_are_known_in_four_languages)
{
    static const char *const texts[] = {
        "Student's Name,Difficulty,Homeroom\nAna Ruiz,3,B\n",
        "pupil;LEVEL (1-10);group\nAna Ruiz;3;B\n",
        "last_name,first_name,level,class\nRuiz,Ana,3,B\n",
        "Student,Student First Name,Student Last Name,Level,Class\n17,Ana,Ruiz,3,B\n",
        "Student,Name,Parent name,Grade level,Level,Class\n17,Ana Ruiz,Eva Ruiz,2,3,B\n",
        "Name,First name,Level,Class\nAna Ruiz,Ana,3,B\n",
        "Name,Surname,Level,Class\nAna,Ruiz,3,B\n",
        "Student name,Surname,Level,Class\nAna Ruiz,Ruiz,3,B\n",
        "Student name,First name,Level,Class\nAna Ruiz,Ana,3,B\n",
        "Nombre;Apellidos;Nivel;Grupo\nAna Ruiz;Ruiz;3;B\n",
        "Surname,Preferred forename,Level,Reg\nRuiz,Ana,3,B\n",
        "First name,Nickname,Last name,Level,Class\nAna,Annie,Ruiz,3,B\n",
        "No,Name of the Student,Level,Class\n1,Ana Ruiz,3,B\n",
        "Name;Vorname;Stufe;Klasse\nRuiz;Ana;3;B\n",
        "Schüler*in;Schwierigkeit;Gruppe\nAna Ruiz;3;B\n",
        "NOM;PRÉNOM;Niveau;Classe\nRuiz;Ana;3;B\n",
        "Nom de l'élève;Difficulté;Groupe\nAna Ruiz;3;B\n",
        "Apellidos;Nombre;Nivel;Grupo\nRuiz;Ana;3;B\n",
        "Alumno/a;Dificultad;Clase\nAna Ruiz;3;B\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_reads(texts[i], "Ana Ruiz=3@B");
    assert_reads("Primer apellido;Segundo apellido;Nombre;Curso;Grupo\nRuiz;Paz;Ana;3º;B\n",
                 "Ana Ruiz Paz@3º B");
}

TEST(titles_and_empty_rows_are_passed_over)
{
    assert_reads("Room 12 register,,\n,,\nID,First Name,Last Name\n1,Ana,Ruiz\n,,\n2,Bo,\n3,,\n",
                 "Ana Ruiz|Bo");
    assert_reads("Oak Lane, autumn\nName;Level\nAna;3\n", "Ana=3");
    assert_reads("Student list\nAna\n", "Ana");
    assert_reads("Students\nName\nAna\n", "Ana");
    assert_reads("Class:,4B,\nStudents:,2,\nSeat,Name,Shoes\n1,Ana,30\n", "Ana");
    assert_reads("Classe de Mme Roy\nÉlève\nAna\n", "Ana");
    assert_reads("Class 4B\n\nAna\nBo\n",
                 "[f, line 1: left out \"Class 4B\", as a title; if it is a "
                 "pupil, begin the list with a line \"Name\"] Ana|Bo");
    assert_reads("Eva List\n\nAna\n\nBo\n", "Eva List|Ana|Bo");
}

TEST(a_later_header_is_no_pupil)
{
    assert_reads("Name\nAna\nName\nBo\n", "Ana|Bo");
    assert_reads("Name,Level\nAna,3\nName,Level\nBo,4\nlevel,last,first\n5,Fox,Cy\n",
                 "Ana=3|Bo=4|Cy Fox=5");
}

TEST(what_is_left_out_is_told)
{
    assert_reads("Name,Level\n,3\nAna,\n",
                 "[f, line 2: left out \"3\", whose row has no name] Ana");
    assert_reads("Name,Level\nAna,3\nTotal,1\n",
                 "[f, line 3: left out \"Total\", which looks like a total or a heading] Ana=3");
    assert_says("ID,Name\n1,Kim, Jo\n", "line 2: left out \"Jo\", which has no heading");
    assert_says("Name,Level\n,1\n,1\n,1\n,1\n,1\n,1\n,1\nAna\n", "[f: left out 2 more] Ana");
}

TEST(list_marks_are_no_part_of_a_name)
{
    static const char *const lists[] = {
        "1.Ana\n2.Bo\n3.Cy\n",
        "1.\tAna\n2.\tBo\n3.\tCy\n4.\t\n",
        "•\tAna\n•\tBo\n•\tCy\n",
        "1 - Ana\n2 - Bo\n3 - Cy\n",
        "1,Ana\n2,Bo\n3,Cy\n",
        "1. Ana\n2. Bo\nCy\n",
        "1. Ana\n2. Bo\n3. Cy\n4.\n5.\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        assert_reads(lists[i], "Ana|Bo|Cy");
    assert_reads("Ana\n2. Bo\n-Cy\n", "Ana|2. Bo|-Cy");
}

TEST(what_a_report_says_between_its_pupils_is_no_pupil)
{
    static const char *const remarks[] = {
        "Total",
        "Total students: 2",
        "Total Oak: 2",
        "Class average",
        "Boys: 1",
        "28 students",
        "Page 1 of 2",
        "Seite 1 von 2",
        "Printed on 12/09/2026",
        "Points Possible",
        "Class 4B",
        "Red table:",
        "#N/A",
        "Moyenne",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(remarks); i++) {
        g_autofree char *text = g_strdup_printf("Name,Age\nAna,9\n%s,\nBo,9\n", remarks[i]);
        g_autofree char *expected = g_strdup_printf(
            "[f, line 3: left out \"%s\", which looks like a total or a heading] Ana|Bo",
            remarks[i]);
        assert_reads(text, expected);
    }
    assert_says("Last Name,First Name\nDate,\nPoints,\nRuiz,Ana\nPage,Bo\n", "] Ana Ruiz|Bo Page");
    assert_reads("Name\nPage\nDate\nCount Basie\nMrs Page-Lind\nAna 2\n",
                 "Page|Date|Count Basie|Mrs Page-Lind|Ana 2");
    assert_reads("Name\nGroup 1\nGroup 2\nGroup 3\nSam\n", "Group 1|Group 2|Group 3|Sam");
}

TEST(an_open_quote_swallows_nobody)
{
    assert_says("Name,Level\nAna,3\n\"Bo,4\nCy,5\n",
                "refused: f, line 3: a cell begins with a quote");
    assert_says("Name,Note\nAna,\"shy\nBo,\"loud\"\n",
                "refused: f, line 2: a cell begins with a quote");
    assert_reads("Name,Note\nAl \"Bo\" Lind,\"two\nlines\"\nCy,\n", "Al \"Bo\" Lind|Cy");
    assert_says("Name,Note\nAna,\"\"\"a\"\"\n\nb\"\n\n,c\n", "[f, line 6: left out \"c\"");
}

TEST(an_unclear_name_column_is_asked_for)
{
    assert_says("Who,Level\nAna,3\n", "line 1: cannot tell which column holds the names; the "
                                      "columns are 1 \"Who\", 2 \"Level\"; give a heading");
    static const char *const unclear[] = {
        "Ana;Ruiz\n",        "Ruiz,Ana\nLind,Bo\n", "Ana, Bo, Cy\n",
        "Name,Pupil\nA,B\n", "Wer;Was\nAna;Rot\n",  "Level\n3\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(unclear); i++)
        assert_says(unclear[i], "--name-column");
}

TEST(the_name_column_can_be_chosen)
{
    static const char *const choices[] = {"who", " WHO ", "2", "b"};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
        assert_string_equal(read_column("Autumn\nName,Who,Level\nx,Ana,3\n", choices[i]), "Ana=3");
    assert_string_equal(read_column("Wer;Punkte\nAna;3\n", "1"), "Ana");
    assert_string_equal(read_column("Etu;Suku\nAna;Ruiz\n", "Etu, Suku"), "Ana Ruiz");
    assert_string_equal(read_column("Oppilas\nAna\n", "oppilas"), "Ana");
    assert_contains(read_column("Ruiz,Ana\nLind,Bo\n", "2,1"), "] Ana Ruiz|Bo Lind");
    assert_contains(read_column("Name,Level\nAna,3\n", "Pupil"),
                    "there is no column \"Pupil\"; the "
                    "columns are 1 \"Name\", 2 \"Level\"");
    assert_contains(read_column("Name,Level\nAna,3\n", "3"), "there is no column \"3\"");
}

TEST(names_stay_text)
{
    assert_reads("<b>Max</b> & Co\n=1+1\n../Lee\n{code}\n%s\nمحمد\n李明\n",
                 "<b>Max</b> & Co|=1+1|../Lee|{code}|%s|محمد|李明");
    assert_reads("{code}\n\xef\xa8\x99田\n", "{code}|\xef\xa8\x99田");
}

TEST(other_files_are_refused_with_the_mend)
{
    static const char *const others[] = {
        "%PDF-1.4\n",
        "\x89PNG\r\n\x1a\n\1",
        "<?xml version=\"1.0\"?>",
        "<html><table>",
        "{\\rtf1 Ana}",
        "{\n \"names\": []}",
        "# A book\n[book]\ntitle = Mazes\n",
        "###\n#.#\n###\n",
        "This is a letter to the parents of 4B.\nIt is not a list of their children.\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_says(others[i], "refused: f: this is not a roster; save the list");
    assert_says("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "such as .xls, or has a password; open it");
    assert_contains(summarise("Ana\nBo\0\nCy\nDi\n", 14, ""), "refused: f: this is not a roster");
    assert_says("", "refused: f: there are no pupils");
    assert_says("Name,Level\n,\n", "refused: f: there are no pupils");
    assert_says("Name,Level,Nivel\nAna,1,2\n", "columns 2 and 3 both give levels");
}

TEST(limits_are_exact)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < LIMIT_TEXT_CHARACTERS; i++)
        g_string_append(text, "é");
    assert_reads(text->str, text->str);
    assert_says(g_string_append(text, "é")->str, "line 1: the name is over the limit of 500");

    g_string_truncate(text, 0);
    for (int i = 0; i < LIMIT_PUPILS; i++)
        g_string_append(text, "Bo\n");
    assert_int_equal(strlen(read_column(text->str, "")), text->len - 1);
    assert_says(g_string_append(text, "Cy")->str, "line 20001: the roster is over the limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_has_a_name_on_each_line),
        cmocka_unit_test(last_comma_first_is_one_name),
        cmocka_unit_test(a_pupil_named_like_a_heading_is_never_lost_in_silence),
        cmocka_unit_test(every_separator_and_encoding_gives_the_same),
        cmocka_unit_test(headings_are_known_in_four_languages),
        cmocka_unit_test(titles_and_empty_rows_are_passed_over),
        cmocka_unit_test(a_later_header_is_no_pupil),
        cmocka_unit_test(what_is_left_out_is_told),
        cmocka_unit_test(list_marks_are_no_part_of_a_name),
        cmocka_unit_test(what_a_report_says_between_its_pupils_is_no_pupil),
        cmocka_unit_test(an_open_quote_swallows_nobody),
        cmocka_unit_test(an_unclear_name_column_is_asked_for),
        cmocka_unit_test(the_name_column_can_be_chosen),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(other_files_are_refused_with_the_mend),
        cmocka_unit_test(limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
