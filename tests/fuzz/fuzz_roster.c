/* Rosters: text, a zip, or the XML of a sheet, which is zipped here to get past the checksums. */
#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#include "base/limits.h"
#include "fuzz/fuzz.h"
#include "input/roster.h"

static void add_file(struct archive *archive, const char *path, const void *data, size_t size)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_header(archive, entry);
    archive_write_data(archive, data, size);
    archive_entry_free(entry);
}

static GBytes *zip_sheet(const uint8_t *data, size_t size)
{
    static const char workbook[] = "<sheet id='a'/>";
    static const char relationships[] = "<Relationship Id='a' Target='sheet.xml'/>"
                                        "<Relationship Type='/styles' Target='styles.xml'/>";
    const size_t room = size + 4096;
    size_t used;
    void *zip = g_malloc(room);
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_zip_set_compression_store(archive);
    archive_write_set_bytes_per_block(archive, 0);
    archive_write_open_memory(archive, zip, room, &used);
    add_file(archive, "xl/workbook.xml", workbook, strlen(workbook));
    add_file(archive, "xl/_rels/workbook.xml.rels", relationships, strlen(relationships));
    static const char styles[] = "<s><numFmt numFmtId='164' formatCode='d-mmm yy'/><cellXfs>"
                                 "<xf/><xf numFmtId='164'/><xf numFmtId='10'/></cellXfs></s>";
    add_file(archive, "xl/styles.xml", styles, strlen(styles));
    add_file(archive, memmem(data, size, "office:", 7) ? "content.xml" : "xl/sheet.xml", data,
             size);
    archive_write_free(archive);
    return g_bytes_new_take(zip, used);
}

static void check_text(const char *text)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    g_assert_cmpint(g_utf8_strlen(text, -1), <=, LIMIT_TEXT_CHARACTERS);
    g_assert_true(!strpbrk(text, "\t\n\r\x1b") && *text != ' ' && !g_str_has_suffix(text, " "));
}

static void check_message(void *context G_GNUC_UNUSED, const char *message)
{
    g_assert_true(*message && g_utf8_validate(message, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const RosterOptions choices[16] = {
        {.columns = {"2,1"}}, {.columns = {"who", "3", "none"}}, {.columns = {"B", "none", "1,3"}},
        {.everyone = true},   {.encoding = "shift_jis"},         {.encoding = "utf-16le"},
    };
    const RosterOptions *options = &choices[size % G_N_ELEMENTS(choices)];
    const Reporter reporter = {.warn = check_message, .note = check_message};
    g_autoptr(GBytes) bytes =
        size && *data == '<' ? zip_sheet(data, size) : g_bytes_new(data, size);
    Error error;
    g_autoptr(Roster) roster = roster_decode(bytes, "roster", options, &reporter, &error);
    if (!roster)
        return fuzz_refused(&error);

    g_assert_cmpuint(roster->pupils->len, >, 0);
    for (size_t i = 0; i < roster->pupils->len; i++) {
        g_assert_cmpstr(roster_pupil(roster, i)->name, !=, "");
        check_text(roster_pupil(roster, i)->name);
        check_text(roster_pupil(roster, i)->group);
        g_assert_cmpstr(roster_pupil(roster, i)->given, !=, "");
        g_assert_true(g_utf8_validate(roster_pupil(roster, i)->given, -1, NULL));
    }
    return 0;
}
