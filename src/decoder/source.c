#include "decoder/source.h"

#include "base/limits.h"

enum { CHUNK_BYTES = 1 << 16 };

typedef struct {
    int width, height;
} Header;

static bool is_too_large(const Header *header)
{
    return (int64_t)header->width * header->height > LIMIT_MASK_PIXELS;
}

static void on_header(GdkPixbufLoader *loader, int width, int height, Header *header)
{
    *header = (Header){width, height};
    if (is_too_large(header))
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* stops it before it allocates any pixels */
}

/* A piece at a time, so that the file is not in memory twice. */
static bool feed(GdkPixbufLoader *loader, FILE *file, size_t size, GError **failure)
{
    static uint8_t chunk[CHUNK_BYTES];
    for (size_t count; size > 0; size -= count) {
        count = fread(chunk, 1, MIN(size, sizeof chunk), file);
        if (count == 0 || !gdk_pixbuf_loader_write(loader, chunk, count, failure))
            return false;
    }
    return gdk_pixbuf_loader_close(loader, failure);
}

static bool apply_orientation(Source *source, Error *error)
{
    g_autoptr(GdkPixbuf) stored = source->pixels;
    source->pixels = gdk_pixbuf_apply_embedded_orientation(stored);
    return source->pixels || picture_no_memory(error);
}

/* Naming the loader keeps a file away from gdk-pixbuf's others. */
static bool read_pixels(Source *source, const DecoderRequest *request, FILE *file, Error *error)
{
    const char *type = request->kind == PICTURE_PNG ? "png" : "jpeg";
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_type(type, NULL);
    if (!loader)
        return error_system(error, "gdk-pixbuf has no loader for %s; install one", type);

    Header header = {0, 0};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_header), &header);
    g_autoptr(GError) failure = NULL;
    const bool is_read = feed(loader, file, request->size, &failure);
    if (is_too_large(&header))
        return error_request(
            error, "the picture is %d by %d, over the limit of %d megapixels; scale it down",
            header.width, header.height, LIMIT_MASK_PIXELS / 1000000);
    if (!is_read || !gdk_pixbuf_loader_get_pixbuf(loader))
        return picture_refuse_damaged(request->kind, error);

    source->pixels = g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
    g_object_unref(loader);
    return apply_orientation(source, error);
}

/* Read from memory, an SVG has no address, and without one librsvg opens no other file. */
static bool read_svg(Source *source, size_t size, FILE *file, Error *error)
{
    g_autofree uint8_t *bytes = g_malloc(size);
    if (fread(bytes, 1, size, file) == size)
        source->svg = rsvg_handle_new_from_data(bytes, size, NULL);
    return source->svg || picture_refuse_damaged(PICTURE_SVG, error);
}

bool source_read(Source *source, const DecoderRequest *request, FILE *file, Error *error)
{
    *source = (Source){.png_orientation = request->png_orientation};
    return request->kind == PICTURE_SVG ? read_svg(source, request->size, file, error)
                                        : read_pixels(source, request, file, error);
}

bool source_turn_upright(Source *source, Error *error)
{
    const char orientation[] = {(char)('0' + source->png_orientation), '\0'};
    gdk_pixbuf_remove_option(source->pixels, "orientation");
    gdk_pixbuf_set_option(source->pixels, "orientation", orientation);
    return apply_orientation(source, error);
}
