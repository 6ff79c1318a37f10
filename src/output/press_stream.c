#include "output/press_stream.h"

#include <string.h>

enum { DECIMALS = 3, PER_UNIT = 1000, NUMBER_SIZE = 24, MOST_OPERANDS = 6, NAME_SIZE = 32 };
enum { DRAFT_BLOCK = 1 << 16 };

void press_stream_open(PressStream *stream, HPDF_Doc pdf)
{
    stream->draft = HPDF_MemStream_New(pdf->mmgr, DRAFT_BLOCK);
    stream->checksum = g_checksum_new(G_CHECKSUM_MD5);
}

void press_stream_close(PressStream *stream)
{
    HPDF_Stream_Free(stream->draft);
    g_checksum_free(stream->checksum);
}

/* Writes backward from `end`, and returns the start. printf() would follow the locale, and take
 * most of the time that a page needs. */
static char *prepend_number(char *end, double number)
{
    long long digits = llround(fabs(number) * PER_UNIT);
    const bool negative = number < 0 && digits > 0;
    int decimals = DECIMALS;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    do {
        *--end = (char)('0' + digits % 10);
        digits /= 10;
        if (--decimals == 0)
            *--end = '.';
    } while (digits > 0 || decimals >= 0);
    if (negative)
        *--end = '-';
    return end;
}

void press_stream_put(PressStream *stream, const double *operands, size_t count, const char *name)
{
    char line[MOST_OPERANDS * NUMBER_SIZE + NAME_SIZE];
    char *start = line + sizeof line - NAME_SIZE;
    char *end = g_stpcpy(start, name);
    *end++ = '\n';
    while (count > 0) {
        *--start = ' ';
        start = prepend_number(start, operands[--count]);
    }
    g_checksum_update(stream->checksum, (const guchar *)start, end - start);
    if (stream->draft)
        HPDF_Stream_Write(stream->draft, (const HPDF_BYTE *)start, end - start);
}

/* libharu names a filter only when it is about to apply it. */
static HPDF_STATUS name_filter(HPDF_Dict object, HPDF_Stream file)
{
    (void)object;
    return HPDF_Stream_WriteStr(file, "/Filter /FlateDecode\n");
}

void press_stream_end(PressStream *stream, HPDF_Dict object)
{
    if (!stream->draft || stream->draft->size == 0)
        return;
    HPDF_Stream_WriteToStream(stream->draft, object->stream, HPDF_STREAM_FILTER_FLATE_DECODE, NULL);
    object->write_fn = name_filter;
    HPDF_MemStream_FreeData(stream->draft);
}

HPDF_Array press_box(HPDF_Doc pdf, Box box)
{
    return HPDF_Box_Array_New(pdf->mmgr,
                              (HPDF_Box){box.x, box.y, box.x + box.width, box.y + box.height});
}
