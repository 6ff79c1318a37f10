#include "input/picture_header.h"

#include <string.h>

#include "base/limits.h"
#include "base/text_file.h"

enum { UPRIGHT = 1, LAST_ORIENTATION = 8 };

static bool starts_with(GBytes *file, const char *signature)
{
    return file_has_signature(g_bytes_get_data(file, NULL), g_bytes_get_size(file), signature);
}

static bool has_picture_signature(GBytes *file, PictureKind *kind)
{
    *kind = starts_with(file, "\x89PNG")        ? PICTURE_PNG
            : starts_with(file, "\xff\xd8\xff") ? PICTURE_JPEG
                                                : PICTURE_SVG;
    return *kind != PICTURE_SVG || starts_with(file, "\x1f\x8b"); /* librsvg unpacks an .svgz */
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

bool picture_is_whole(PictureKind kind, GBytes *file)
{
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (kind == PICTURE_PNG)
        return memmem(bytes, size, "IEND", 4) != NULL;
    return kind != PICTURE_JPEG || jpeg_has_end(bytes, size);
}

/* As UTF-8, and so without its declaration, whose encoding no longer holds. NULL if it is none. */
static GBytes *find_svg(GBytes *file)
{
    Error unused;
    const size_t size = g_bytes_get_size(file);
    g_autofree char *whole =
        size <= LIMIT_FILE_BYTES ? text_decode(g_bytes_get_data(file, NULL), size, &unused) : NULL;
    const char *text = whole ? whole + strspn(whole, " \t\n") : "";
    if (*text != '<' || !(strstr(text, "<svg") || strstr(text, ":svg")))
        return NULL;
    const char *declaration_end = g_str_has_prefix(text, "<?xml ") ? strstr(text, "?>") : NULL;
    text = declaration_end ? declaration_end + 2 : text;
    return g_bytes_new(text, strlen(text));
}

bool picture_is_meant(GBytes *file)
{
    PictureKind kind;
    if (has_picture_signature(file, &kind))
        return true;
    g_autoptr(GBytes) svg = find_svg(file);
    return svg != NULL;
}

GBytes *picture_identify(GBytes *file, PictureKind *kind, Error *error)
{
    if (has_picture_signature(file, kind))
        return g_bytes_ref(file);
    GBytes *svg = find_svg(file);
    if (!svg)
        error_request(error, "this is not a PNG, a JPEG or an SVG of up to %d MiB; save it as PNG",
                      LIMIT_FILE_BYTES >> 20);
    return svg;
}

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool is_little_endian;
} Numbers;

/* 0 beyond the end. */
static uint32_t number_at(const Numbers *numbers, uint64_t at, unsigned length)
{
    uint32_t value = 0;
    for (unsigned i = 0; at + length <= numbers->size && i < length; i++)
        value = value << 8 | numbers->bytes[at + (numbers->is_little_endian ? length - 1 - i : i)];
    return value;
}

/* EXIF is laid out as a TIFF file, and the orientation is in its first directory. */
static unsigned exif_orientation(const uint8_t *bytes, size_t size)
{
    enum { ORIENTATION_TAG = 0x112, ENTRY_BYTES = 12, VALUE_PLACE = 8, JPEG_PREFIX = 6 };
    const size_t skipped = size > JPEG_PREFIX && *bytes == 'E' ? JPEG_PREFIX : 0; /* "Exif\0\0" */
    const Numbers tiff = {bytes + skipped, size - skipped, size > 0 && bytes[skipped] == 'I'};
    const uint64_t directory = number_at(&tiff, 4, 4);
    for (uint32_t i = 0; i < number_at(&tiff, directory, 2); i++) {
        const uint64_t entry = directory + 2 + i * ENTRY_BYTES;
        if (number_at(&tiff, entry, 2) == ORIENTATION_TAG)
            return number_at(&tiff, entry + VALUE_PLACE, 2);
    }
    return UPRIGHT;
}

unsigned picture_png_orientation(GBytes *file)
{
    enum { SIGNATURE_BYTES = 8, DATA_PLACE = 8, CHUNK_OVERHEAD = 12 };
    const Numbers png = {g_bytes_get_data(file, NULL), g_bytes_get_size(file), false};
    for (uint64_t at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= png.size;) {
        const uint64_t length = number_at(&png, at, 4), next = at + CHUNK_OVERHEAD + length;
        if (next <= png.size && memcmp(&png.bytes[at + 4], "eXIf", 4) == 0) {
            const unsigned orientation = exif_orientation(&png.bytes[at + DATA_PLACE], length);
            return orientation >= UPRIGHT && orientation <= LAST_ORIENTATION ? orientation
                                                                             : UPRIGHT;
        }
        at = next;
    }
    return UPRIGHT;
}
