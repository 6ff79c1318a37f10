/* Tells the kinds of mask file apart, and has the pictures among them decoded. */
#include "input/mask_file.h"

#include <string.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "base/text_file.h"
#include "input/mask_figure.h"
#include "input/mask_text.h"
#include "input/picture_header.h"
#include "input/picture_process.h"

/* The bitmap at `*place`, which moves past it. NULL if there is none: the decoder reads anybody's
 * files, so it is not trusted. */
static Bitmap *take_layer(GBytes *reply, size_t *place)
{
    Bitmap head;
    const void *start = g_bytes_get_region(reply, sizeof head, *place, 1);
    if (!start)
        return NULL;
    memcpy(&head, start, sizeof head);
    const size_t size = sizeof head + bitmap_size(&head);
    if (MAX(head.width, head.height) > INK_SIDE || bitmap_size(&head) == 0 ||
        !g_bytes_get_region(reply, size, *place, 1))
        return NULL;

    *place += size;
    Bitmap *layer = g_memdup2(start, size);
    bitmap_forget_marks(layer);
    return layer;
}

static Mask *decode_picture(GBytes *file, Error *error)
{
    DecoderRequest request = {.task = DECODE_INKS};
    g_autoptr(GBytes) picture = picture_identify(file, &request.kind, error);
    g_autoptr(GBytes) reply = picture ? picture_process_run(&request, picture, error) : NULL;
    if (!reply)
        return NULL;

    size_t place = sizeof(PaintOrigin);
    Bitmap *layers[INK_LAYER_COUNT];
    bool is_whole = true;
    for (InkLayer layer = 0; layer < INK_LAYER_COUNT; layer++)
        is_whole &= (layers[layer] = take_layer(reply, &place)) != NULL;
    const PaintOrigin *origin = g_bytes_get_data(reply, NULL);
    Mask *mask = is_whole || picture_refuse_damaged(request.kind, error)
                     ? figure_find(layers, *origin, error)
                     : NULL;
    for (InkLayer layer = 0; layer < INK_LAYER_COUNT; layer++)
        g_free(layers[layer]);
    return mask;
}

static Mask *decode_text(const void *bytes, size_t size, const char *encoding, Error *error)
{
    if (size > LIMIT_FILE_BYTES) {
        error_request(error, "a drawing that is no PNG or JPEG is over the limit of %d MiB",
                      LIMIT_FILE_BYTES >> 20);
        return NULL;
    }
    /* A drawing has no words to detect an encoding by. */
    const TextSource source = {.encoding = *encoding ? encoding : ENCODING_WESTERN};
    g_autofree char *text = text_decode_as(bytes, size, &source, error);
    if (!text) {
        if (!error->option) /* no --encoding would help */
            error_request(error,
                          "this is not a PNG, JPEG, SVG or text file; save the picture as PNG");
        return NULL;
    }
    Mask *mask = mask_from_text(text, error);
    if (mask && !figure_add_filled(mask, error))
        g_clear_pointer(&mask, mask_destroy);
    return mask;
}

static Mask *decode(const void *bytes, size_t size, const char *encoding, Error *error)
{
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
    Mask *mask = picture_is_meant(file) ? decode_picture(file, error)
                                        : decode_text(bytes, size, encoding, error);
    if (!mask && error->kind == ERROR_REQUEST)
        error->option = "mask";
    return mask;
}

Mask *mask_decode(const void *bytes, size_t size, Error *error)
{
    return decode(bytes, size, "", error);
}

Mask *mask_read(const char *path, const char *encoding, Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_MASK_BYTES, error);
    if (!bytes)
        return NULL;

    Mask *mask = decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                        encoding ? encoding : "", error);
    if (!mask && error->kind != ERROR_CANCELLED)
        error_add_prefix(error, g_str_has_prefix(error->message, "line ") ? "%s, " : "%s: ", path);
    return mask;
}
