#include <archive.h>
#include <archive_entry.h>

#include "base/limits.h"
#include "input/roster_summary.h"
#include "input/spreadsheet_number.h"

#define TYPES "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
#define RELATIONSHIP(id, type, target)                                                             \
    "<Relationship Id='" id "' Type='" TYPES type "' Target='" target "'/>"
#define SHEET(rows)                                                                                \
    "<?xml version='1.0'?>\r\n<worksheet><sheetData>" rows "</sheetData></worksheet>"
#define INLINE(place, text) "<c r='" place "' t='inlineStr'><is><t>" text "</t></is></c>"
#define SHARED(place, index) "<c r='" place "' t='s'><v>" #index "</v></c>"
#define STYLES                                                                                     \
    "<styleSheet><numFmt numFmtId='164' formatCode='m-d'/>"                                        \
    "<numFmt numFmtId='165' formatCode='0&quot;組&quot;'/><cellStyleXfs><xf "                     \
    "numFmtId='9'/></cellStyleXfs>"                                                                \
    "<cellXfs><xf/><xf numFmtId='0'/><xf numFmtId='164'/><xf "                                     \
    "numFmtId='165'/></cellXfs></styleSheet>"
#define ROW(cells) "<row>" cells "</row>"
#define STYLED(place, style, number) "<c r='" place "' s='" #style "'><v>" #number "</v></c>"

static char zip[1 << 16];
static size_t zip_size;

/* Paths and contents take turns, up to a NULL. */
static const char *read_zip(const char *const *files)
{
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    assert_int_equal(archive_write_open_memory(archive, zip, sizeof zip, &zip_size), ARCHIVE_OK);
    for (; *files; files += 2) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, files[0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(archive, entry);
        archive_write_data(archive, files[1], strlen(files[1]));
        archive_entry_free(entry);
    }
    assert_int_equal(archive_write_free(archive), ARCHIVE_OK);
    return summarise(zip, zip_size, "");
}

/* The part called sheet1.xml is hidden, and the tabs are not in the order of their parts. */
static const char *read_workbook(const char *strings, const char *front, const char *back)
{
    return read_zip((const char *[]){
        "xl/worksheets/sheet1.xml", SHEET("<row>" INLINE("A1", "Hidden") "</row>"),
        "xl/worksheets/sheet2.xml", back, "xl/worksheets/Sheet3.xml", front, "xl/sharedStrings.xml",
        strings, "xl/workbook.xml",
        "<workbook><sheets><sheet name='Old' state='hidden' sheetId='1' r:id='a'/>"
        "<sheet name='4A' sheetId='2' r:id='c'/><sheet name='4B' state='visible' r:id='b'/>"
        "</sheets></workbook>",
        "xl/styles.xml", STYLES, "xl/_rels/workbook.xml.rels",
        "<Relationships>" RELATIONSHIP("e", "styles", "styles.xml")
            RELATIONSHIP("a", "worksheet", "worksheets/sheet1.xml")
                RELATIONSHIP("b", "worksheet", "/xl/worksheets/sheet2.xml")
                    RELATIONSHIP("c", "worksheet", "worksheets/Sheet3.xml")
                        RELATIONSHIP("d", "sharedStrings", "sharedStrings.xml") "</Relationships>",
        "_rels/.rels",
        "<Relationships>" RELATIONSHIP("a", "officeDocument", "xl/workbook.xml") "</Relationships>",
        NULL});
}

static const char *read_sheet(const char *sheet)
{
    return read_workbook("<sst/>", sheet, SHEET(""));
}

TEST(shared_strings_join_their_runs_and_drop_pronunciation)
{
    const char *strings =
        "\xef\xbb\xbf<sst><si><t>Name</t></si><si><t/></si>\n"
        "<si>\n <r><rPr><b/></rPr><t>Zo&#235;</t></r>\n <r><t xml:space='preserve'> Ad</t></r>"
        "<r><t>ler</t></r></si>"
        "<si><t>山田</t><rPh sb='0' eb='2'><t>ヤマダ</t></rPh><phoneticPr fontId='1'/></si>"
        "<si><t>Max_x000D_\n&amp; &lt;Co&gt; _x005F_x0041_</t></si></sst>";
    const char *sheet = SHEET("<row>" SHARED("A1", 0) "</row><row>" SHARED(
        "A2", 1) "</row>"
                 "<row>" SHARED("A3", 2) "</row><row>" SHARED("A4", 3) "</row>"
                                                                       "<row>" SHARED("A5",
                                                                                      4) "</row>");
    assert_string_equal(read_workbook(strings, sheet, SHEET("")),
                        "Zoë Adler|山田|Max & <Co> _x0041_");
}

TEST(sparse_cells_keep_their_columns_and_numbers_read_as_shown)
{
    assert_string_equal(
        read_sheet(SHEET("<row r='3'>" INLINE("B3", "Class") INLINE("D3", "Name") INLINE(
            "AA3", "Level") "</row>"
                            "<row r='4'><c r='B4' s='1'/>" INLINE(
                                "D4", "Ana") "<c r='AA4'><v>3.2999999999999998</v></c></row>"
                                             "<row r='5' hidden='1'><c r='B5'><v>4.0</v></c><c "
                                             "r='D5' t='str'><f>A1&amp;B1</f><v>Bo</v></c></row>"
                                             "<row r='90'><c r='AA90' t='n'><v>5</v></c></row>")),
        "[f, row 90: left out \"5\", whose row has no name] Ana=3.3|Bo@4");
}

TEST(prefixes_and_missing_places_are_read)
{
    assert_string_equal(
        read_sheet(
            "<x:worksheet><x:sheetData><x:row><x:c/><x:c t='inlineStr'><x:is><x:t>Lind, Bo</x:t>"
            "</x:is></x:c></x:row><x:row><x:c/><x:c t='str'><x:v><![CDATA[Cy]]></x:v></x:c>"
            "</x:row></x:sheetData></x:worksheet>"),
        "Lind, Bo|Cy");
}

TEST(the_first_visible_sheet_with_cells_is_read)
{
    const char *ana = SHEET("<row>" INLINE("A1", "Ana") "</row>");
    const char *bo = SHEET("<row>" INLINE("A1", "Bo") "</row>");
    assert_string_equal(read_workbook("<sst/>", SHEET(""), bo), "Bo");
    assert_string_equal(read_workbook("<sst/>", ana, bo),
                        "[f: only the sheet \"4A\" is read; for \"4B\", move it to the front or "
                        "save it as CSV] Ana");
}

TEST(damage_is_refused)
{
    assert_contains(read_workbook(ROW(INLINE("A1", "Ana")), SHEET(""), SHEET("")), "is damaged");
    assert_contains(read_sheet(SHEET("<row>" SHARED("A1", 7) "</row>")), "workbook is damaged");
    assert_contains(read_sheet("<worksheet><row>" INLINE("A1", "Ana")), "workbook is damaged");
    assert_contains(summarise(zip, zip_size / 2, ""), "refused: f: the file is damaged");
}

TEST(other_zips_are_refused)
{
    const char *ods[] = {"mimetype", "application/x", "content.xml", "<document/>", NULL};
    const char *docx[] = {"word/document.xml", "<w:t>Ana</w:t>", "_rels/.rels",
                          RELATIONSHIP("a", "officeDocument", "word/document.xml"), NULL};
    assert_contains(read_zip(ods), "not a spreadsheet; save or export");
    assert_contains(read_zip(docx), "not an Excel workbook; save or export");
}

TEST(the_limit_is_on_all_that_is_unpacked)
{
    g_autofree char *half = g_strnfill(LIMIT_FILE_BYTES / 2, ' ');
    assert_contains(read_workbook(half, half, SHEET("")), "unpacks to over the limit of 8 MiB");
}

TEST(merged_cells_count_for_each_of_their_rows)
{
    static const char sheet[] = "<worksheet>" ROW(INLINE("A1", "Level") INLINE("B1", "Name"))
        ROW(INLINE("A2", "2") INLINE("B2", "Ana") INLINE("C2", "Ruiz"))
            ROW(INLINE("B3", "Bo") INLINE("C3", "Lind")) ROW(INLINE("D4", "a note"))
                ROW(INLINE("B5", "Cy") INLINE(
                    "C5", "Fox")) "<mergeCell ref='B3:B4'/><mergeCell ref='C3:C4'/><mergeCell "
                                  "ref='A2:A4'/><mergeCell ref='B1:C1'/></worksheet>";
    assert_string_equal(read_sheet(sheet), "Ana Ruiz=2|Bo Lind=2|Cy Fox");
}

TEST(formats_show_and_errors_are_empty)
{
    static const char sheet[] =
        SHEET(ROW(INLINE("A1", "Name") INLINE("B1", "Class") INLINE("C1", "Level"))
                  ROW(INLINE("A2", "Ana") STYLED("B2", 2, 46113))
                      ROW(INLINE("A3", "Bo") STYLED("B3", 3, 2) STYLED("C3", 3, 5))
                          ROW(INLINE("A4", "Cy") "<c t='e'><v>#REF!</v></c>"));
    const char *read = read_sheet(sheet);
    assert_contains(read, "row 2: \"4-1\" among the classes is stored as a date");
    assert_contains(read, "row 4: the error #REF! among the classes");
    assert_contains(read, "] Ana@4-1|Bo=5@2組|Cy");
}

TEST(numbers_are_shown_by_their_format)
{
    static const struct {
        double number;
        const char *format, *shown;
    } cases[] = {
        {4, "General", "4"},
        {4, "000", "004"},
        {4.1, "0.00", "4.10"},
        {2.5, "0", "3"},
        {4.5, "#,##0.##;[Red]0", "4.5"},
        {0.25, "0%", "25%"},
        {4, "\"Year \"0_)", "Year 4"},
        {0.75, "# ?/?", "3/4"},
        {46113, "[$-407]dd\\.mmm\\ yy;@", "01.Apr 26"},
        {0.4375, "h:mm", "10:30"},
        {1e300, "d-m", "1e+300"},
        {5551234, "000-0000", "5551234"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *shown = number_show(cases[i].number, cases[i].format, false);
        assert_string_equal(shown, cases[i].shown);
    }
}

#define ODS_ROW(cells) "<table:table-row>" cells "</table:table-row>"
#define ODS_CELL(attributes, text)                                                                 \
    "<table:table-cell " attributes "><text:p>" text "</text:p></table:table-cell>"

static const char *read_ods(const char *tables)
{
    g_autofree char *content =
        g_strconcat("<office:document-content><style:style style:name='h'><style:table-properties "
                    "table:display='false'/>"
                    "</style:style><office:spreadsheet>",
                    tables, "</office:spreadsheet></office:document-content>", NULL);
    return read_zip((const char *[]){"content.xml", content, NULL});
}

TEST(an_ods_sheet_reads_as_a_workbook_does)
{
    static const char tables[] = "<table:table table:style-name='h'>" ODS_ROW(ODS_CELL(
        "",
        "Hidden")) "</table:table>"
                   "<table:table table:name='4A'><table:table-row "
                   "table:number-rows-repeated='2'/>" ODS_ROW(ODS_CELL(
                       "", "Level") "<table:table-cell "
                                    "table:number-columns-repeated='2'/>" ODS_CELL("", "Name"))
                       ODS_ROW(ODS_CELL("office:value='3.5' table:number-rows-spanned='2'", "3,50")
                                   ODS_CELL("table:number-columns-repeated='2'", "x")
                                       ODS_CELL("", "Ana<text:s/><text:span>Ruiz</"
                                                    "text:span><office:annotation><text:p>shy</"
                                                    "text:p></office:annotation>"))
                           ODS_ROW(
                               "<table:covered-table-cell "
                               "table:number-columns-repeated='3'/>" ODS_CELL(
                                   "",
                                   "Bo")) "<table:table-row "
                                          "table:number-rows-repeated='1048000'><table:table-cell "
                                          "table:number-columns-repeated='16384'/></"
                                          "table:table-row>"
                                          "</table:table><table:table table:name='4B'>" ODS_ROW(
                                              ODS_CELL("", "Cy")) "</table:table>";
    assert_string_equal(read_ods(tables),
                        "[f: only the sheet \"4A\" is read; for \"4B\", move it to the front or "
                        "save it as CSV] Ana Ruiz=3.5|Bo=3.5");
    assert_contains(read_ods("<table:table-row table:number-rows-repeated='999999'>" ODS_CELL(
                        "table:number-columns-repeated='9999'", "x") "</table:table-row>"),
                    "over the limit");
}

TEST(any_table_is_split_by_its_own_separator)
{
    static const char *const texts[] = {"Sum;Answer\n1,5 + 1;2,5\n",
                                        "Sum,Answer\n\"1,5 + 1\",\"2,5\"\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Spreadsheet) sheet = spreadsheet_create("f", NULL);
        g_autoptr(GBytes) bytes = g_bytes_new(texts[i], strlen(texts[i]));
        Error error;
        assert_true(spreadsheet_read(sheet, bytes, NULL, &error));
        assert_string_equal(spreadsheet_cell(sheet, spreadsheet_row(sheet, 1), 1), "2,5");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shared_strings_join_their_runs_and_drop_pronunciation),
        cmocka_unit_test(sparse_cells_keep_their_columns_and_numbers_read_as_shown),
        cmocka_unit_test(prefixes_and_missing_places_are_read),
        cmocka_unit_test(the_first_visible_sheet_with_cells_is_read),
        cmocka_unit_test(damage_is_refused),
        cmocka_unit_test(other_zips_are_refused),
        cmocka_unit_test(the_limit_is_on_all_that_is_unpacked),
        cmocka_unit_test(merged_cells_count_for_each_of_their_rows),
        cmocka_unit_test(formats_show_and_errors_are_empty),
        cmocka_unit_test(numbers_are_shown_by_their_format),
        cmocka_unit_test(an_ods_sheet_reads_as_a_workbook_does),
        cmocka_unit_test(any_table_is_split_by_its_own_separator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
