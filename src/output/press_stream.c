#include "output/press_stream.h"

#include <string.h>

#include "base/length.h"

/* A transform's numbers are multiplied by lengths as long as a page, so they need more places. */
enum { DECIMALS = 3, TRANSFORM_DECIMALS = 7 };
enum { NUMBER_SIZE = 24, MOST_OPERANDS = 6, NAME_SIZE = 32 };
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

static void put(PressStream *stream, const double *operands, size_t count, int decimals,
                const char *name)
{
    char line[MOST_OPERANDS * NUMBER_SIZE + NAME_SIZE];
    char *start = line + sizeof line - NAME_SIZE;
    char *end = g_stpcpy(start, name);
    *end++ = '\n';
    while (count > 0) {
        *--start = ' ';
        start = decimal_prepend(start, operands[--count], decimals);
    }
    g_checksum_update(stream->checksum, (const guchar *)start, end - start);
    if (stream->draft)
        HPDF_Stream_Write(stream->draft, (const HPDF_BYTE *)start, end - start);
}

void press_stream_put(PressStream *stream, const double *operands, size_t count, const char *name)
{
    put(stream, operands, count, DECIMALS, name);
}

void press_stream_transform(PressStream *stream, Transform transform)
{
    const double matrix[] = {transform.across.x, transform.across.y, transform.down.x,
                             transform.down.y,   transform.origin.x, transform.origin.y};
    put(stream, matrix, G_N_ELEMENTS(matrix), TRANSFORM_DECIMALS, "cm");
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
