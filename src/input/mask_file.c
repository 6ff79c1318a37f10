/* Tells the kinds of mask file apart, and decodes the pictures among them. */
#include "input/mask_file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "base/limits.h"
#include "base/text_file.h"
#include "input/mask_figure.h"
#include "input/mask_ink.h"
#include "input/mask_text.h"

enum { SVG_PIXELS = 1024 }; /* along the longer side, whatever size the file asks for */

typedef struct {
    const char *loader; /* gdk-pixbuf's name; naming it keeps files away from its other loaders */
    const char *name;
    bool is_scalable;
} Format;

static const Format png = {"png", "PNG", false};
static const Format jpeg = {"jpeg", "JPEG", false};
static const Format svg = {"svg", "SVG", true};

typedef struct {
    const Format *format;
    int width, height; /* as the header gives them */
} Loading;

static bool is_too_large(const Loading *loading)
{
    return !loading->format->is_scalable &&
           (int64_t)loading->width * loading->height > LIMIT_MASK_PIXELS;
}

static void on_header(GdkPixbufLoader *loader, int width, int height, Loading *loading)
{
    loading->width = width;
    loading->height = height;
    const int64_t longer = MAX(MAX(width, height), 1);
    if (is_too_large(loading))
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* stops it before it allocates any pixels */
    else if (loading->format->is_scalable)
        gdk_pixbuf_loader_set_size(loader, MAX(1, (int64_t)width * SVG_PIXELS / longer),
                                   MAX(1, (int64_t)height * SVG_PIXELS / longer));
}

/* Steps over the headers first, since a thumbnail among them has an end mark of its own. */
static bool jpeg_has_end(const uint8_t *bytes, size_t size)
{
    const uint8_t start_of_scan = 0xda;
    size_t at = 2;
    while (at + 4 <= size && bytes[at] == 0xff && bytes[at + 1] != start_of_scan)
        at += bytes[at + 1] == 0xff ? 1 : 2 + (bytes[at + 2] << 8 | bytes[at + 3]);
    return at < size && memmem(bytes + at, size - at, "\xff\xd9", 2);
}

/* The loaders let a file that stops early pass, with the rest of its pixels made up. */
static bool is_whole(const Format *format, const void *bytes, size_t size)
{
    if (format == &png)
        return memmem(bytes, size, "IEND", 4) != NULL;
    return format != &jpeg || jpeg_has_end(bytes, size);
}

/* Loading from memory gives an SVG no address, and without one librsvg opens no other file. */
static GdkPixbuf *load(const Format *format, const void *bytes, size_t size, Error *error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format->loader, NULL);
    if (!loader) {
        error_system(error, "gdk-pixbuf has no %s loader; install %s, or use a text drawing",
                     format->name, format == &svg ? "librsvg2-common" : "one");
        return NULL;
    }
    Loading loading = {.format = format};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_header), &loading);
    const bool written = gdk_pixbuf_loader_write(loader, bytes, size, NULL);
    const bool closed = gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);

    if (is_too_large(&loading))
        error_option(error, "mask",
                     "the picture is %d by %d, over the limit of %d megapixels; scale it down",
                     loading.width, loading.height, LIMIT_MASK_PIXELS / 1000000);
    else if (!written || !closed || !picture || !is_whole(format, bytes, size))
        error_option(error, "mask",
                     "this %s picture is damaged or cut short; download or export it again",
                     format->name);
    else
        return g_object_ref(picture);
    return NULL;
}

static Bitmap *find_unframed_ink(GdkPixbuf *picture, Background *background)
{
    g_autofree Bitmap *ink = ink_find(picture, background);
    const uint32_t frame = ink ? figure_frame(ink, *background) : 0;
    if (frame == 0)
        return g_steal_pointer(&ink);

    g_autoptr(GdkPixbuf) inner = gdk_pixbuf_new_subpixbuf(
        picture, frame, frame, ink->width - 2 * frame, ink->height - 2 * frame);
    return ink_find(inner, background);
}

static Mask *decode_picture(const Format *format, const void *bytes, size_t size, Error *error)
{
    g_autoptr(GdkPixbuf) stored = load(format, bytes, size, error);
    if (!stored)
        return NULL;

    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(stored);
    Background background;
    g_autofree Bitmap *ink = upright ? find_unframed_ink(upright, &background) : NULL;
    if (!ink) {
        error_no_memory(error);
        return NULL;
    }
    return figure_find(ink, background, error);
}

/* NULL if the text is no SVG. Its declaration is skipped, as the encoding there no longer holds. */
static const char *find_svg(const char *text)
{
    text += strspn(text, " \t\n");
    if (*text != '<' || !(strstr(text, "<svg") || strstr(text, ":svg")))
        return NULL;
    const char *declaration_end = g_str_has_prefix(text, "<?xml ") ? strstr(text, "?>") : NULL;
    return declaration_end ? declaration_end + 2 : text;
}

Mask *mask_decode(const void *bytes, size_t size, Error *error)
{
    if (file_has_signature(bytes, size, "\x89PNG"))
        return decode_picture(&png, bytes, size, error);
    if (file_has_signature(bytes, size, "\xff\xd8\xff"))
        return decode_picture(&jpeg, bytes, size, error);

    if (size > LIMIT_FILE_BYTES) {
        error_option(error, "mask", "a drawing that is no PNG or JPEG is over the limit of %d MiB",
                     LIMIT_FILE_BYTES >> 20);
        return NULL;
    }
    g_autofree char *text = text_decode(bytes, size, error);
    if (!text) {
        error_option(error, "mask",
                     "this is not a PNG, JPEG, SVG or text file; save the picture as PNG");
        return NULL;
    }
    const char *markup = find_svg(text);
    return markup ? decode_picture(&svg, markup, strlen(markup), error)
                  : mask_from_text(text, error);
}

Mask *mask_read(const char *path, Error *error)
{
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_MASK_BYTES, error);
    if (!bytes)
        return NULL;

    Mask *mask = mask_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (!mask)
        error_add_prefix(error, g_str_has_prefix(error->message, "line ") ? "%s, " : "%s: ", path);
    return mask;
}
