#include "input/picture_file.h"

#include "base/limits.h"
#include "base/user_file.h"
#include "input/picture_header.h"
#include "input/picture_process.h"

/* The reply to a request, which must be of this size. */
static void *ask(const DecoderRequest *request, GBytes *bytes, size_t size, Error *error)
{
    g_autoptr(GBytes) reply = picture_process_run(request, bytes, error);
    if (reply && g_bytes_get_size(reply) == size)
        return g_bytes_unref_to_data(g_steal_pointer(&reply), &size);
    if (reply)
        picture_refuse_damaged(request->kind, error);
    return NULL;
}

PictureFile *picture_file_decode(GBytes *bytes, Error *error)
{
    DecoderRequest request = {.task = DECODE_FACTS};
    g_autoptr(GBytes) content = picture_identify(bytes, &request.kind, error);
    g_autofree PictureFacts *facts = content ? ask(&request, content, sizeof *facts, error) : NULL;
    if (!facts)
        return NULL;

    PictureFile *file = g_new(PictureFile, 1);
    *file = (PictureFile){request.kind, g_steal_pointer(&content), *facts};
    return file;
}

PictureFile *picture_file_read(const char *path, Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_MASK_BYTES, error);
    if (!bytes)
        return NULL;

    PictureFile *file = picture_file_decode(bytes, error);
    if (!file && error->kind != ERROR_CANCELLED)
        error_add_prefix(error, "%s: ", path);
    return file;
}

void picture_file_destroy(PictureFile *file)
{
    if (file)
        g_bytes_unref(file->bytes);
    g_free(file);
}

PicturePixels *picture_file_pixels(const PictureFile *file, uint32_t width, uint32_t height,
                                   Error *error)
{
    const uint64_t count = (uint64_t)width * height;
    if (count == 0 || count > DECODER_MOST_PIXELS || MAX(width, height) > DECODER_LONGEST_SIDE) {
        error_request(error, "a picture cannot be drawn at %u by %u pixels; use it at another size",
                      width, height);
        return NULL;
    }
    const DecoderRequest request = {.task = DECODE_PIXELS,
                                    .kind = file->kind,
                                    .facts = file->facts,
                                    .width = width,
                                    .height = height};
    PicturePixels *pixels =
        ask(&request, file->bytes, sizeof *pixels + count * sizeof *pixels->argb, error);
    if (pixels)
        *pixels = (PicturePixels){width, height};
    return pixels;
}
