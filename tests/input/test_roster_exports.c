/* Rosters as schools' systems and teachers write them. All the people are made up. */
#include "input/roster_summary.h"

static const char *pupils_of(const char *text)
{
    const char *summary = read_with(text, (RosterOptions){0}), *end = g_strrstr(summary, "] ");
    return end ? end + 2 : summary;
}

#define assert_pupils(text, expected) assert_string_equal(pupils_of(text), expected)

static Roster *decode(const char *text, const Reporter *reporter)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    Error error;
    Roster *roster = roster_decode(bytes, "f", &(RosterOptions){0}, reporter, &error);
    assert_non_null(roster);
    return roster;
}

TEST(headings_are_known_in_many_languages)
{
    static const char *const whole[] = {
        "出席番号,氏名,レベル,組",
        "学号,学生姓名,难度,班级",
        "번호,성명,난이도,반",
        "№ п/п,Ф.И.О. ученика,Уровень,Класс",
        "Nº,Nome do aluno,Nível,Turma",
        "Lp.,Imię i nazwisko,Poziom,Klasa",
        "SIRA NO,ADI SOYADI,SEVİYE,SINIF",
        "Α/Α,ΟΝΟΜΑΤΕΠΩΝΥΜΟ,ΕΠΙΠΕΔΟ,ΤΜΗΜΑ",
        "الرقم,اسم الطالب,المستوى,الصف",
        "מספר,שם התלמיד,רמה,כיתה",
        "STT,Họ và tên,Mức độ,Lớp",
        "No,Nama Siswa,Level,Kelas",
        "क्रमांक,छात्र का नाम,स्तर,कक्षा",
        "เลขที่,ชื่อ-สกุล,ระดับ,ห้อง",
        "Nr,Namn,Nivå,Klass",
        "Sorszám,Tanuló neve,Szint,Osztály",
        "Timestamp,What is your name?,Puzzle level,Class",
        "ID,Name / Nombre,Level 1-10,Class",
        "ID,姓名 Name,迷宫难度,Class",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(whole); i++) {
        g_autofree char *text = g_strconcat(whole[i], "\n1,Ana Ruiz,3,B\n", NULL);
        assert_reads(text, "Ana Ruiz=3@B");
    }
    static const char *const parts[] = {
        "Фамилия;Имя",
        "Příjmení;Jméno",
        "Sukunimi;Etunimi",
        "Nume;Prenume",
        "Soyadı;Adı",
        "Sobrenome;Nome",
        "Efternavn;Fornavn",
        "Last Name [Required];First Name [Required]",
        "Students.Last_Name;Students.First_Name",
        "Прізвище;Ім’я",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *text = g_strconcat(parts[i], "\nRuiz;Ana\n", NULL);
        assert_reads(text, "Ana Ruiz");
    }
}

TEST(a_label_over_a_list_is_no_pupil)
{
    static const char *const labels[] = {"Roster",  "4B",     "Column1",    "Class list",
                                         "Year 4",  "3年2組", "名簿",       "Список класса",
                                         "Sheet 1", "5-a",    "Spring 2027"};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_autofree char *text = g_strconcat(labels[i], "\nAna\nBo\n", NULL);
        assert_pupils(text, "Ana|Bo");
    }
    assert_pupils("Column1,Column2\n17,Ana\n18,Bo\n", "Ana|Bo");
    assert_pupils("4A\nAna\nBo\n4B\nCy\n", "Ana|Bo|Cy");
    assert_reads("Klas\nAna 2\nBo\n", "Klas|Ana 2|Bo");
    assert_reads("Table 1\nTable 2\nTable 3\n", "Table 1|Table 2|Table 3");
}

TEST(a_groups_name_over_a_list_is_no_pupil)
{
    static const char *const titles[] = {
        "Red Team",   "Oak Class",    "My students", "Mrs. Fox", "Ms Oh's Stars", "Biology 101",
        "12/01/2027", "Équipe rouge", "Igelklasse",  "さくら組", "三年级二班",    "햇살반",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        g_autofree char *list = g_strconcat(titles[i], "\nAna\nBo\n", NULL);
        assert_says(list, "begin the list with a line \"Name\"] Ana|Bo");
        g_autofree char *headed = g_strconcat("Name\n", list, NULL);
        assert_says(headed, titles[i]);
        assert_null(strstr(read_with(headed, (RosterOptions){0}), "left out"));
    }
    assert_pupils("Red Team\nAna\nBo\n\nBlue Team\nCy\nDi\n", "Ana|Bo|Cy|Di");
    assert_pupils("LRN,Name\n,MALE\n1,Bo\n,FEMALE\n2,Ana\n,Males: 1 Females: 1\n", "Bo|Ana");
    assert_reads("Red Team\nBlue Team\nThe Owls\n", "Red Team|Blue Team|The Owls");
    assert_reads("Mr Fox\nMs Oh\nAna\n", "Mr Fox|Ms Oh|Ana");
    assert_reads("Ana 2\nJo Male\nCy Crew\n", "Ana 2|Jo Male|Cy Crew");
    assert_says("Oaks\n\nAna\nBo\nCy\n",
                "if it is a title, add a line \"Name\" below it] Oaks|Ana|Bo");
    assert_pupils("Owls\nName\n\nAna\nBo\n", "Ana|Bo");
}

TEST(without_a_header_two_halves_of_a_name_are_joined)
{
    static const char halves[] = "r1;Ruiz;Ana;Ms Oh\nr2;de Wit;Jan;Ms Oh\nr3;Lind;Bo;Ms Oh\n";
    assert_says(halves, "give --name-column 3,2] Ruiz Ana|de Wit Jan|Lind Bo");
    assert_contains(read_with(halves, (RosterOptions){.columns = {"3,2"}}),
                    "Ana Ruiz|Jan de Wit|Bo Lind");
    static const char *const unclear[] = {
        "s1;t1\ns2;t2\ns3;t3\n",
        "1;Ana;Ruiz Gil\n2;Bo;Lind Berg\n3;Cy;Fox Hale\n",
        "1;Ana Ruiz;Eva Ruiz\n2;Bo Lind;Al Lind\n3;Cy Fox;Di Fox\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(unclear); i++)
        assert_says(unclear[i], "cannot tell which column");
    assert_says("Login,Name\nana,\nbo,\n", "with --name-column");
}

TEST(without_a_header_the_one_column_of_names_is_taken)
{
    assert_reads("1001,Ana Ruiz\n1002,Bo Lind\n", "Ana Ruiz|Bo Lind");
    assert_reads("ar1,\"Ruiz, Ana\",\nbl2,\"Lind, Bo\",\n", "Ruiz, Ana|Lind, Bo");
    assert_reads("Ana,a@example.org,Student,F\nBo,b@example.org,Student,M\n", "Ana|Bo");
    assert_pupils("Ana Ruiz, Student\nCy Fox, Teacher\nBo Lind, Student\n", "Ana Ruiz|Bo Lind");
    assert_says("Ana,3\nBo,4\n", "give --level-column 2] Ana|Bo");
    assert_string_equal(read_with("Ana,3\nBo,4\n", (RosterOptions){.columns[FIELD_LEVEL] = "2"}),
                        "Ana=3|Bo=4");
    assert_pupils("Who,Role\nAna Ruiz,Student\nBo Lind,Student\nCy Fox,Teacher\n",
                  "Ana Ruiz|Bo Lind");
    assert_pupils("Õppur,Post\nAna Ruiz,a@example.org\nBo Lind,b@example.org\n",
                  "Ana Ruiz|Bo Lind");
}

TEST(without_a_header_the_likeliest_column_is_taken_with_a_warning)
{
    static const char *const tables[][2] = {
        {"s1;Reds\ns2;Reds\ns3;Blues\ns4;Blues\n", "s1|s2|s3|s4"},
        {"1;Ana;Reds\n2;Bo;Reds\n3;Cy;Reds\n", "Ana|Bo|Cy"},
        {"Ana Ruiz,21,Leeds\nBo Lind,22,York\nCy Fox,21,Hull\n", "Ana Ruiz|Bo Lind|Cy Fox"},
        {"1,Ana Ruiz,ana.ruiz\n2,Bo Lind,bo.lind\n3,Cy Fox,cy.fox\n", "Ana Ruiz|Bo Lind|Cy Fox"},
        {"Ana, G\nBo, B\nCy, B\nDi, G\nEd, B\n", "Ana|Bo|Cy|Di|Ed"},
        {"Ana, Red\nBo, Red\nCy, Blue\nDi, Red\nEd, Blue\n", "Ana|Bo|Cy|Di|Ed"},
        {"Ana Ruiz,absent\nBo Lind,90\nCy Fox,85\n", "Ana Ruiz|Bo Lind|Cy Fox"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        assert_pupils(tables[i][0], tables[i][1]);
    assert_says(tables[0][0], "took the names from column 1");
    assert_reads("Oh, Ana\nOh, Bo\nOh, Cy\nOh, Di\nOh, Ed\n",
                 "Oh, Ana|Oh, Bo|Oh, Cy|Oh, Di|Oh, Ed");
}

TEST(a_heading_that_speaks_of_names_is_taken_with_a_warning)
{
    assert_says(
        "Team name,Coach's name,Player name\nRed,Cy Fox,Ana\nBlue,Di Oh,Bo\n",
        "took the names from \"Player name\"; if they are elsewhere, give --name-column] Ana|Bo");
    assert_pupils("Roll No,Name of the Candidate,Father Name\n1,Ana,Al\n2,Bo,Ed\n", "Ana|Bo");
    assert_pupils("sortable_name\nAna\nBo\n", "Ana|Bo");
    assert_says("Product name,Price\nGlue,2\nTape,3\n", "refused");
}

TEST(numbers_beside_the_names_of_a_list_are_not_printed)
{
    static const char *const lists[] = {
        "Ana Ruiz 3\nBo 4\n", "Ana Ruiz - 3\nBo - 4\n",         "Ana Ruiz: 85%\nBo: 70%\n",
        "1 Ana Ruiz\n2 Bo\n", "1001 Ana Ruiz 8.5\n1002 Bo 7\n", "1. Ana Ruiz (3)\n2. Bo (4)\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        assert_says(lists[i], "give --level-column 2] Ana Ruiz|Bo");
    assert_reads("Name\nAna 3\nBo 4\n", "Ana 3|Bo 4");
    assert_reads("Emma 1\nEmma 2\nBo\n", "Emma 1|Emma 2|Bo");
    assert_string_equal(read_with("Ana ,3\nBo ,4\n", (RosterOptions){.columns[FIELD_LEVEL] = "2"}),
                        "Ana=3|Bo=4");
    g_autoptr(Roster) roster = decode(lists[0], NULL);
    assert_string_equal(roster_pupil(roster, 1)->seed_name, "Bo 4");
}

TEST(a_line_that_is_unlike_the_others_is_pointed_out)
{
    static const char *const titled[] = {
        "Oaks\nAna Ruiz\nCy Fox\nBo Lind\n",
        "Early Birds\nCy\nAna\nBo\n",
        "Oaks,,\nAna,21,F\nCy,22,M\nBo,21,M\n",
        "Oaks\nAna\nBo\nCy\nDi\nEd\n",
        "Early Risers\nEd Abel\nCy Fox\nBo Lind\nDi Oh\nAna Ruiz\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(titled); i++)
        assert_says(titled[i],
                    "is taken as a pupil; if it is a title, add a line \"Name\" below it");
    assert_pupils("Oaks\nName\nAna,21,F\nCy,22,M\nBo,21,M\n", "Ana|Cy|Bo");
    assert_says("Name,Level\nAna,3\nBo,4\n\nChecked by Cy Fox\n", "if not, remove the line");
    assert_reads("Ana\nBo\nCy\n\nDi\n", "Ana|Bo|Cy|Di");
    assert_reads("Ana\nBo\nCy\nDi\nEd\nFlo\n", "Ana|Bo|Cy|Di|Ed|Flo");

    assert_pupils("Oaks\n1. Ana\n2. Bo\n", "Ana|Bo");
    assert_pupils("Blue Dolphins\nAna\nBo\n", "Ana|Bo");
    assert_pupils("Ana\nBo\n\nBlue Team\nCy\n", "Ana|Bo|Cy");
}

TEST(lines_that_were_saved_as_single_cells_are_split)
{
    assert_reads("\"Name,Level\"\n\n\"\"\"Ruiz, Ana\"\",3\"\n\"Bo,4\"\n", "Ruiz, Ana=3|Bo=4");
    assert_reads("\"4B;Ana;11:30\"\n\"4B;Bo;12:00\"\n", "Ana|Bo");
    assert_reads("\"Ruiz,Ana\"\n\"Lind,Bo\"\n", "Ruiz,Ana|Lind,Bo");
}

TEST(a_dash_is_no_level)
{
    assert_reads("Name,Level\nAna,3\nBo,-\nCy,n/a\nDi,0\n", "Ana=3|Bo|Cy|Di=0");
}

TEST(only_present_pupils_get_sheets)
{
    static const char one_roster[] =
        "sourcedId,status,enabledUser,role,givenName,familyName\n"
        "1,active,true,teacher,Cy,Fox\n2,active,true,student,Ana,Ruiz\n"
        "3,tobedeleted,true,student,Bo,Lind\n4,,false,student,Di,Oh\n";
    assert_reads(one_roster,
                 "[f: left out \"Cy Fox\" (teacher), \"Bo Lind\" (tobedeleted), \"Di Oh\" "
                 "(enabledUser: false); --everyone keeps them] Ana Ruiz");
    assert_string_equal(read_with(one_roster, (RosterOptions){.everyone = true}),
                        "Cy Fox|Ana Ruiz|Bo Lind|Di Oh");
    assert_pupils(
        "Student,ID,Section\n Points Possible,,\n\"Ruiz, Ana\",1,B\n\"Student, Test\",2,B\n",
        "Ruiz, Ana@B");
    assert_pupils("First name,Surname,Roles\nAna,Ruiz,Student\nCy,Fox,\"Teacher, Manager\"\n",
                  "Ana Ruiz");
    assert_pupils(
        "LastFirst\tEnroll_Status\tExitDate\nRuiz, Ana\t0\t6/5/2027\nLind, Bo\t2\t1/5/2026\n",
        "Ruiz, Ana");
    assert_pupils("Name,Date of leaving\nAna,\nBo,01/05/2026\n", "Ana");
    assert_pupils("氏名,区分\n青木 空,児童\n森 花子,担任\n", "青木 空");
    assert_pupils("Last,First\nRuiz,Ana\nFox_PreviewUser,Cy\n", "Ana Ruiz");
    assert_pupils("First,Last\nAna,Ruiz\n-,-\n.,\nBo,_\n", "Ana Ruiz|Bo");
    assert_pupils("Ana\nCy Fox (teacher)\n", "Ana");
    assert_pupils("Ana\nBo\nTeacher: Cy Fox\n", "Ana|Bo");
    assert_pupils("Ana,Active\nBo,Inactive\nCy,Active\n", "Ana|Cy");
    assert_pupils("Name,Status\nAna,A\nBo,I\n", "Ana");
    assert_pupils(
        "Last Name,First Name,Essay\nDate,,1 May\nPoints,,9\nClass average,,8\nRuiz,Ana,8\n",
        "Ana Ruiz");
    assert_says("Name,Role\nAna,Student\nCy,Janitor\n", "\"Cy\" (Janitor) is taken as a pupil");
    assert_says("Name,Role\nCy,Teacher\n", "give --everyone");
    assert_reads("Name,Role\nAna,Mother\nBo,Wolf\n", "Ana|Bo");
    assert_reads("Name,Relationship\nAna,Mother\nBo,Father\n", "Ana|Bo");
}

TEST(a_pupil_on_several_rows_gets_one_sheet)
{
    assert_pupils("Full Name\tUser Action\tTimestamp\nAna\tJoined\t9:00\nAna\tLeft\t9:05\n", "Ana");
    assert_pupils("1. Summary\nMeeting title\tMaths\nAttended participants\t2\n\n2. Participants\n"
                  "Name\tFirst Join\tLast Leave\tEmail\tParticipant ID (UPN)\tRole\n"
                  "Cy\t9:00\t9:30\tc@example.org\tc\tOrganizer\nAna\t9:00\t9:30\ta@example."
                  "org\ta\tPresenter\n\n"
                  "3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tDuration\tEmail\tRole\n"
                  "Ana\t9:00\t9:30\t30m\ta@example.org\tPresenter\n",
                  "Ana");
    assert_reads("ID,Name\n1,Ana\n2,Ana\nn/a,Ana\nn/a,Ana\n", "Ana|Ana|Ana|Ana");
}

TEST(names_are_printed_as_pupils_are_called)
{
    static const struct {
        const char *text, *name, *given, *seed_name;
    } cases[] = {
        {"First,Preferred Name,Last\nRobert,Robin,Moss", "Robin Moss", "Robin", "Robert Moss"},
        {"First,Preferred Name,Last\nMary Ann,n/a,Moss", "Mary Ann Moss", "Mary Ann",
         "Mary Ann Moss"},
        {"First,Known as,Last\nRobert,Robin Moss,Moss", "Robin Moss", "Robin", "Robert Moss"},
        {"Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\nMoss,Robert,Lee,Bo",
         "Bo Lee", "Bo", "Robert Moss"},
        {"Surname,Forename,Legal Surname,Legal Forename\nLee,Bo,Moss,Robert", "Bo Lee", "Bo",
         "Bo Lee"},
        {"Name;Goes by\nMoss, Robert J.;Bo", "Moss, Bo J.", "Bo", "Moss, Robert J."},
        {"Name,Goes by\nRobert Moss,Bo", "Bo Moss", "Bo", "Robert Moss"},
        {"Last name,First name\n青木,空", "青木 空", "空", "空 青木"},
        {"성,이름\n김,하늘", "김 하늘", "하늘", "하늘 김"},
        {"Vezetéknév,Keresztnév\nKis,Éva", "Kis Éva", "Éva", "Éva Kis"},
        {"Voornaam,Tussenvoegsel,Achternaam\nJan,de,Wit", "Jan de Wit", "Jan", "Jan Wit"},
        {"Moss, Ada Jane", "Moss, Ada Jane", "Ada", "Moss, Ada Jane"},
        {"Al King, Jr.", "Al King, Jr.", "Al", "Al King, Jr."},
        {"1. MOSS Ada", "MOSS Ada", "Ada", "MOSS Ada"},
        {"Last,First\n_,Ada", "Ada", "Ada", "Ada _"},
        {"☐ Ada Moss", "Ada Moss", "Ada", "☐ Ada Moss"},
        {"Ada Moss <a@example.org>", "Ada Moss", "Ada", "Ada Moss <a@example.org>"},
        {"ADA MOSS", "ADA MOSS", "ADA", "ADA MOSS"},
        {"ФИО\nЛесная Дарья Ивановна", "Лесная Дарья Ивановна", "Дарья", "Лесная Дарья Ивановна"},
        {"林小雨", "林小雨", "林小雨", "林小雨"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Roster) roster = decode(cases[i].text, NULL);
        assert_string_equal(roster_pupil(roster, 0)->name, cases[i].name);
        assert_string_equal(roster_pupil(roster, 0)->given, cases[i].given);
        assert_string_equal(roster_pupil(roster, 0)->seed_name, cases[i].seed_name);
    }
    assert_says("ID,Last,Rufn\n1,Moss,Bo\n", "give --name-column 3,2] Moss");
}

TEST(a_heading_that_was_learnt_later_changes_no_maze)
{
    g_autoptr(Roster) later = decode("Nome,Turma\nAna,4B\n", NULL);
    g_autoptr(Roster) released = decode("Name,Student Class\nAna,4B\n", NULL);
    assert_string_equal(roster_pupil(later, 0)->group, "4B");
    assert_string_equal(roster_pupil(later, 0)->seed_group, "");
    assert_string_equal(roster_pupil(released, 0)->seed_group, "4B");
}

TEST(a_doubtful_level_is_named_and_can_be_chosen)
{
    static const char reading[] = "Name,Reading level,Class,Table\nAna,3,B,Red\n";
    assert_says(reading, "\"Reading level\" was not used; if it holds the mazes' levels, give "
                         "--level-column 2, or else --level-column none] Ana@B");
    assert_string_equal(
        read_with(reading, (RosterOptions){.columns = {"", "reading level", "none"}}), "Ana=3");
    assert_string_equal(read_with(reading, (RosterOptions){.columns = {"", "None", "C,Table"}}),
                        "Ana@B Red");
    assert_contains(read_with(reading, (RosterOptions){.columns = {"", "Age"}}),
                    "with --level-column");
    assert_says("Name,Level\nAna,Senior\nBo,Junior\n", "give --level-column none] Ana|Bo");
    assert_says("Name;Lesestufe\nAna;3\n", "\"Lesestufe\" was not used");
    assert_says("Namn;Nivå\nAna;Grön\n", "\"Nivå\" was not used");
}

TEST(letters_and_numbers_are_no_class)
{
    assert_says("Dear parents,\nThe trip is on Friday.\nRegards\nCy Fox\n", "not a roster");
    assert_says("保護者の皆様\n遠足は金曜日です。\nお弁当を持たせてください。\n", "not a roster");
    assert_says("Score\n12.5\n13.1\n99\n", "refused");
    assert_says("12.5\n13.1\n99\n", "refused: f: these are numbers, not names");
    assert_reads("Name\n12.5\n13.1\n99.0\n", "12.5|13.1|99.0");
    assert_says("1001\n1002\n7\n", "add a line \"Name\" above them] 1001|1002|7");
    assert_reads("María de los Ángeles de la Cruz\nana de la paz\nAl King Jr.\n",
                 "María de los Ángeles de la Cruz|ana de la paz|Al King Jr.");
    assert_says("a@example.org\nb@example.org\n", "is printed as it stands");
    assert_says("Name\nZoÃ« Adler\n", "seems to have lost letters");
}

TEST(a_roster_tells_what_was_read)
{
    g_autoptr(GString) note = g_string_new(NULL);
    g_autoptr(Roster) roster =
        decode("Role,First,Last,Level\nStudent,Ana,Ruiz,3\nTeacher,Cy,Fox,\nStudent,Bo,Lind,\n",
               &(Reporter){.note = note_warning, .context = note});
    assert_string_equal(note->str,
                        "[read 2 pupils from f, 1 with a level; names from \"First\" and "
                        "\"Last\"; levels from \"Level\"; 1 line left out] ");
    assert_int_equal(roster->columns->len, 4);
    const RosterColumn *level = &g_array_index(roster->columns, RosterColumn, 3);
    assert_true(level->number == 4 && level->gives[FIELD_LEVEL] && !level->gives[FIELD_NAME]);
    assert_string_equal(level->sample, "3");
    const LeftOut *teacher = &g_array_index(roster->left_out, LeftOut, 0);
    assert_true(teacher->line == 3 && teacher->reason == LEFT_OUT_NOT_PUPIL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headings_are_known_in_many_languages),
        cmocka_unit_test(a_label_over_a_list_is_no_pupil),
        cmocka_unit_test(a_groups_name_over_a_list_is_no_pupil),
        cmocka_unit_test(without_a_header_two_halves_of_a_name_are_joined),
        cmocka_unit_test(without_a_header_the_one_column_of_names_is_taken),
        cmocka_unit_test(without_a_header_the_likeliest_column_is_taken_with_a_warning),
        cmocka_unit_test(a_heading_that_speaks_of_names_is_taken_with_a_warning),
        cmocka_unit_test(numbers_beside_the_names_of_a_list_are_not_printed),
        cmocka_unit_test(a_line_that_is_unlike_the_others_is_pointed_out),
        cmocka_unit_test(lines_that_were_saved_as_single_cells_are_split),
        cmocka_unit_test(a_dash_is_no_level),
        cmocka_unit_test(only_present_pupils_get_sheets),
        cmocka_unit_test(a_pupil_on_several_rows_gets_one_sheet),
        cmocka_unit_test(names_are_printed_as_pupils_are_called),
        cmocka_unit_test(a_heading_that_was_learnt_later_changes_no_maze),
        cmocka_unit_test(a_doubtful_level_is_named_and_can_be_chosen),
        cmocka_unit_test(letters_and_numbers_are_no_class),
        cmocka_unit_test(a_roster_tells_what_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
