#include "output/press_stream.h"

#include <string.h>

#include "base/length.h"

/* A transform's numbers are multiplied by lengths as long as a page, so they need more places. */
enum { DECIMALS = 3, TRANSFORM_DECIMALS = 7 };
enum { NUMBER_SIZE = 24, MOST_OPERANDS = 6, NAME_SIZE = 32 };

/* libharu would use level 6, which takes over twice as long on paths and saves a twentieth. */
enum { DEFLATE_LEVEL = 4 };

void press_stream_open(PressStream *stream, HPDF_Doc pdf)
{
    *stream = (PressStream){haru_draft_create(pdf), .checksum = g_checksum_new(G_CHECKSUM_MD5)};
    if (deflateInit(&stream->deflater, DEFLATE_LEVEL) != Z_OK)
        haru_fail(pdf, HPDF_ZLIB_ERROR);
}

void press_stream_close(PressStream *stream)
{
    deflateEnd(&stream->deflater);
    haru_draft_destroy(stream->draft);
    g_checksum_free(stream->checksum);
}

static void deflate_to_draft(PressStream *stream, const void *bytes, size_t size, int flush)
{
    z_stream *deflater = &stream->deflater;
    deflater->next_in = (Bytef *)bytes;
    deflater->avail_in = (uInt)size;
    do {
        Bytef block[4096];
        deflater->next_out = block;
        deflater->avail_out = sizeof block;
        deflate(deflater, flush);
        const size_t made = sizeof block - deflater->avail_out;
        g_checksum_update(stream->checksum, block, (gssize)made);
        haru_draft_write(stream->draft, block, made);
    } while (deflater->avail_out == 0);
}

void press_stream_write(PressStream *stream, const void *bytes, size_t size)
{
    deflate_to_draft(stream, bytes, size, Z_NO_FLUSH);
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
    press_stream_write(stream, start, end - start);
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

void press_stream_end(PressStream *stream, HPDF_Dict object)
{
    deflate_to_draft(stream, NULL, 0, Z_FINISH);
    deflateReset(&stream->deflater);
    haru_draft_move(stream->draft, object);
}
