#include "output/press_identity.h"

#include <string.h>

enum { MD5_SIZE = 16 };

static void add_ascii(HPDF_Dict dictionary, const char *key, const char *text)
{
    HPDF_Dict_Add(dictionary, key, HPDF_String_New(dictionary->mmgr, text, NULL));
}

static void add_unicode(HPDF_Dict dictionary, const char *key, const char *text)
{
    g_autofree char *marked = g_strconcat("\uFEFF", text, NULL);
    gsize size = 0;
    g_autofree char *wide = g_convert(marked, -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
    if (wide)
        HPDF_Dict_Add(dictionary, key, HPDF_Binary_New(dictionary->mmgr, (HPDF_BYTE *)wide, size));
}

static void add_information(HPDF_Dict info, const Content *content, const char *date)
{
    add_unicode(info, "Title", *content->title ? content->title : "Mazes"); /* PDF/X needs one */
    if (*content->author)
        add_unicode(info, "Author", content->author);
    add_ascii(info, "Creator", "mazepress " MAZEPRESS_VERSION);
    add_ascii(info, "CreationDate", date);
    add_ascii(info, "ModDate", date);
    add_ascii(info, "GTS_PDFXVersion", "PDF/X-1:2001");
    add_ascii(info, "GTS_PDFXConformance", "PDF/X-1a:2001");
    HPDF_Dict_AddName(info, "Trapped", "False");
}

/* A registered printing condition needs no ICC profile, which some printers refuse. */
static void add_output_intent(HPDF_Doc pdf)
{
    HPDF_Array intents = HPDF_Array_New(pdf->mmgr);
    if (HPDF_Dict_Add(pdf->catalog, "OutputIntents", intents) != HPDF_OK)
        return;
    HPDF_Dict intent = HPDF_Dict_New(pdf->mmgr);
    if (HPDF_Array_Add(intents, intent) != HPDF_OK)
        return;
    HPDF_Dict_AddName(intent, "Type", "OutputIntent");
    HPDF_Dict_AddName(intent, "S", "GTS_PDFX");
    add_ascii(intent, "OutputConditionIdentifier", "CGATS TR 001");
    add_ascii(intent, "OutputCondition", "SWOP");
    add_ascii(intent, "Info", "SWOP, on coated paper");
    add_ascii(intent, "RegistryName", "http://www.color.org");
}

static void add_identifier(HPDF_Doc pdf, GChecksum *checksum)
{
    guint8 digest[MD5_SIZE];
    gsize size = sizeof digest;
    g_checksum_get_digest(checksum, digest, &size);

    HPDF_Array pair = HPDF_Array_New(pdf->mmgr);
    if (HPDF_Dict_Add(pdf->trailer, "ID", pair) != HPDF_OK)
        return;
    HPDF_Array_Add(pair, HPDF_Binary_New(pdf->mmgr, digest, size));
    HPDF_Array_Add(pair, HPDF_Binary_New(pdf->mmgr, digest, size));
}

void press_identify(HPDF_Doc pdf, const Content *content, GChecksum *pages)
{
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_utc(content->created);
    g_autofree char *date =
        created ? g_date_time_format(created, "D:%Y%m%d%H%M%SZ") : g_strdup("D:19700101000000Z");
    g_checksum_update(pages, (const guchar *)date, (gssize)strlen(date));
    add_information(pdf->info, content, date);
    add_output_intent(pdf);
    add_identifier(pdf, pages);
}
