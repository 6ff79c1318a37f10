#include "output/haru.h"

enum { DRAFT_BLOCK = 1 << 16 };

bool haru_check(HPDF_Doc pdf, Error *error)
{
    const HPDF_STATUS status = HPDF_GetError(pdf);
    if (status == HPDF_OK)
        return true;
    /* The two versions spell this code's name differently. */
    enum { OUT_OF_MEMORY = 0x1015 };
    return status == OUT_OF_MEMORY
               ? error_no_memory(error)
               : error_system(error, "libharu failed with error 0x%04lX", (unsigned long)status);
}

void haru_fail(HPDF_Doc pdf, HPDF_STATUS status)
{
    HPDF_SetError(&pdf->error, status, 0);
}

/* libharu's offsets stop at 2 GB. */
static HPDF_STATUS write_to_sink(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT size)
{
    if (stream->size > (HPDF_UINT)INT32_MAX - size)
        return HPDF_SetError(stream->error, HPDF_FILE_IO_ERROR, 0);
    sink_write(stream->attr, bytes, size);
    return HPDF_OK;
}

/* Straight to the sink, as libharu's memory stream would hold a second copy of the file. The
 * document frees its stream. */
bool haru_save(HPDF_Doc pdf, Sink *sink, Error *error)
{
    pdf->stream = HPDF_CallbackWriter_New(pdf->mmgr, write_to_sink, sink);
    if (pdf->stream && HPDF_SaveToStream(pdf) == HPDF_FILE_IO_ERROR)
        return error_request(error, "a press file holds at most 2 GB; split it with --pages");
    return haru_check(pdf, error) && sink_check(sink, error);
}

HPDF_Dict haru_create_dictionary(HPDF_Doc pdf)
{
    HPDF_Dict dictionary = HPDF_Dict_New(pdf->mmgr);
    return dictionary && HPDF_Xref_Add(pdf->xref, dictionary) == HPDF_OK ? dictionary : NULL;
}

HPDF_Dict haru_create_stream(HPDF_Doc pdf)
{
    return HPDF_DictStream_New(pdf->mmgr, pdf->xref);
}

/* libharu frees a value that it fails to add. */
static void *add(HPDF_Dict dictionary, const char *key, void *value)
{
    return HPDF_Dict_Add(dictionary, key, value) == HPDF_OK ? value : NULL;
}

static HPDF_Array add_array(HPDF_Dict parent, const char *key)
{
    return parent ? add(parent, key, HPDF_Array_New(parent->mmgr)) : NULL;
}

HPDF_Dict haru_add_dictionary(HPDF_Dict parent, const char *key)
{
    return parent ? add(parent, key, HPDF_Dict_New(parent->mmgr)) : NULL;
}

HPDF_Dict haru_add_output_intent(HPDF_Doc pdf)
{
    HPDF_Array intents = add_array(pdf->catalog, "OutputIntents");
    HPDF_Dict intent = intents ? HPDF_Dict_New(pdf->mmgr) : NULL;
    return intent && HPDF_Array_Add(intents, intent) == HPDF_OK ? intent : NULL;
}

HPDF_Dict haru_information(HPDF_Doc pdf)
{
    return pdf->info;
}

HPDF_Dict haru_contents(HPDF_Page page)
{
    return HPDF_Dict_GetItem(page, "Contents", HPDF_OCLASS_DICT);
}

void haru_set_identifier(HPDF_Doc pdf, const uint8_t *bytes, size_t size)
{
    HPDF_Array pair = add_array(pdf->trailer, "ID");
    for (int i = 0; pair && i < 2; i++)
        HPDF_Array_Add(pair, HPDF_Binary_New(pdf->mmgr, (HPDF_BYTE *)bytes, size));
}

void haru_set_object(HPDF_Dict dictionary, const char *key, HPDF_Dict object)
{
    if (dictionary && object)
        add(dictionary, key, object);
}

void haru_set_name(HPDF_Dict dictionary, const char *key, const char *name)
{
    if (dictionary)
        HPDF_Dict_AddName(dictionary, key, name);
}

void haru_set_ascii(HPDF_Dict dictionary, const char *key, const char *text)
{
    if (dictionary)
        add(dictionary, key, HPDF_String_New(dictionary->mmgr, text, NULL));
}

void haru_set_bytes(HPDF_Dict dictionary, const char *key, const void *bytes, size_t size)
{
    if (dictionary)
        add(dictionary, key, HPDF_Binary_New(dictionary->mmgr, (HPDF_BYTE *)bytes, size));
}

void haru_set_integer(HPDF_Dict dictionary, const char *key, int32_t number)
{
    if (dictionary)
        HPDF_Dict_AddNumber(dictionary, key, number);
}

void haru_set_true(HPDF_Dict dictionary, const char *key)
{
    if (dictionary)
        HPDF_Dict_AddBoolean(dictionary, key, HPDF_TRUE);
}

void haru_set_numbers(HPDF_Dict dictionary, const char *key, const double *numbers, size_t count)
{
    HPDF_Array array = add_array(dictionary, key);
    for (size_t i = 0; array && i < count; i++)
        HPDF_Array_AddReal(array, (HPDF_REAL)numbers[i]);
}

void haru_set_box(HPDF_Dict dictionary, const char *key, Box box)
{
    const double sides[] = {box.x, box.y, box.x + box.width, box.y + box.height};
    haru_set_numbers(dictionary, key, sides, sizeof sides / sizeof *sides);
}

HPDF_Stream haru_draft_create(HPDF_Doc pdf)
{
    return HPDF_MemStream_New(pdf->mmgr, DRAFT_BLOCK);
}

void haru_draft_destroy(HPDF_Stream draft)
{
    HPDF_Stream_Free(draft);
}

void haru_draft_write(HPDF_Stream draft, const void *bytes, size_t size)
{
    if (draft && size > 0)
        HPDF_Stream_Write(draft, bytes, size);
}

/* libharu names a filter only when it is about to apply it. */
static HPDF_STATUS name_filter(HPDF_Dict object, HPDF_Stream file)
{
    (void)object;
    return HPDF_Stream_WriteStr(file, "/Filter /FlateDecode\n");
}

void haru_draft_move(HPDF_Stream draft, HPDF_Dict stream)
{
    if (!draft || !stream || draft->size == 0)
        return;
    HPDF_Stream_WriteToStream(draft, stream->stream, HPDF_STREAM_FILTER_NONE, NULL);
    stream->write_fn = name_filter;
    HPDF_MemStream_FreeData(draft);
}
