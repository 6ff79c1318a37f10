/* A user's PNG, JPEG or SVG. Any file is read or refused within the limits on time and memory, and
 * nothing in it can crash or hang the caller. Safe on any thread. */
#ifndef INPUT_PICTURE_FILE_H
#define INPUT_PICTURE_FILE_H

#include <glib.h>
#include <stdint.h>

#include "base/error.h"

typedef enum { PICTURE_PNG, PICTURE_JPEG, PICTURE_SVG } PictureKind;

/* The eye takes in this many tiles across a marker, and sees one with this much ink, of 255. */
enum { FAINT_TILES = 48, FAINT_BELOW = 40 };

typedef struct {
    double left, top, right, bottom;
} PictureBounds;

typedef struct {
    double width, height; /* when upright: pixels, or an SVG's viewport at 96 to the inch */
    PictureBounds ink;    /* without transparent edges, or white ones in an opaque picture */
    bool is_opaque;       /* within `ink` */
    bool is_faint;        /* too thin or too pale to be seen on white paper at a marker's size */
    bool is_vector; /* an SVG that went into a PDF quickly and with no bitmap, so it can again */
} PictureFacts;

typedef struct {
    PictureKind kind;
    GBytes *bytes; /* as librsvg wants them, for an SVG */
    PictureFacts facts;
} PictureFile;

/* In Cairo's ARGB32 format, with no gap between rows. */
typedef struct {
    uint32_t width, height;
    uint32_t argb[];
} PicturePixels;

/* The kind is told by content. A blank picture is refused. */
PictureFile *picture_file_decode(GBytes *bytes, Error *error);

/* The same from a file, which errors name. */
PictureFile *picture_file_read(const char *path, Error *error);

void picture_file_destroy(PictureFile *file);

/* The part within `facts.ink` at exactly this size. Each call decodes the file again, so keep the
 * result, and free it with g_free(). */
PicturePixels *picture_file_pixels(const PictureFile *file, uint32_t width, uint32_t height,
                                   Error *error);

#endif
