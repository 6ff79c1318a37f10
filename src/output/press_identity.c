#include "output/press_identity.h"

#include <string.h>

#include "output/haru.h"

enum { MD5_SIZE = 16 };

static void add_unicode(HPDF_Dict dictionary, const char *key, const char *text)
{
    g_autofree char *marked = g_strconcat("\uFEFF", text, NULL);
    gsize size = 0;
    g_autofree char *wide = g_convert(marked, -1, "UTF-16BE", "UTF-8", NULL, &size, NULL);
    if (wide)
        haru_set_bytes(dictionary, key, wide, size);
}

static void add_information(HPDF_Dict info, const Content *content, const char *date)
{
    add_unicode(info, "Title", *content->title ? content->title : "Mazes"); /* PDF/X needs one */
    if (*content->author)
        add_unicode(info, "Author", content->author);
    haru_set_ascii(info, "Creator", "mazepress " MAZEPRESS_VERSION);
    haru_set_ascii(info, "CreationDate", date);
    haru_set_ascii(info, "ModDate", date);
    haru_set_ascii(info, "GTS_PDFXVersion", "PDF/X-1:2001");
    haru_set_ascii(info, "GTS_PDFXConformance", "PDF/X-1a:2001");
    haru_set_name(info, "Trapped", "False");
}

/* A registered printing condition needs no ICC profile, which some printers refuse. */
static void add_output_intent(HPDF_Doc pdf)
{
    HPDF_Dict intent = haru_add_output_intent(pdf);
    haru_set_name(intent, "Type", "OutputIntent");
    haru_set_name(intent, "S", "GTS_PDFX");
    haru_set_ascii(intent, "OutputConditionIdentifier", "CGATS TR 001");
    haru_set_ascii(intent, "OutputCondition", "SWOP");
    haru_set_ascii(intent, "Info", "SWOP, on coated paper");
    haru_set_ascii(intent, "RegistryName", "http://www.color.org");
}

static void add_identifier(HPDF_Doc pdf, GChecksum *checksum)
{
    guint8 digest[MD5_SIZE];
    gsize size = sizeof digest;
    g_checksum_get_digest(checksum, digest, &size);
    haru_set_identifier(pdf, digest, size);
}

void press_identify(HPDF_Doc pdf, const Content *content, GChecksum *pages)
{
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_utc(content->created);
    g_autofree char *date =
        created ? g_date_time_format(created, "D:%Y%m%d%H%M%SZ") : g_strdup("D:19700101000000Z");
    g_checksum_update(pages, (const guchar *)date, (gssize)strlen(date));
    add_information(haru_information(pdf), content, date);
    add_output_intent(pdf);
    add_identifier(pdf, pages);
}
