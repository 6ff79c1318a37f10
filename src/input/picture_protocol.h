/* What passes between a caller and the decoder's process: a request and the picture's bytes one
 * way, a reply and its content the other. Both ends come from one build, so structs go as they are.
 */
#ifndef INPUT_PICTURE_PROTOCOL_H
#define INPUT_PICTURE_PROTOCOL_H

#include "input/picture_file.h"

enum {
    DECODER_MOST_PIXELS = 32000000, /* in a reply */
    DECODER_LONGEST_SIDE = 32767,   /* of a Cairo image */
};

typedef enum {
    DECODE_FACTS,  /* gives a PictureFacts */
    DECODE_PIXELS, /* gives a PicturePixels */
    DECODE_INKS,   /* gives a PaintOrigin, then a Bitmap for each InkLayer */
} DecoderTask;

typedef struct {
    DecoderTask task;
    PictureKind kind;
    PictureFacts facts; /* for DECODE_PIXELS, like the two that follow */
    uint32_t width, height;
    uint32_t png_orientation; /* this and the size are filled in on the way */
    uint32_t size;
} DecoderRequest;

typedef struct {
    ErrorKind failure; /* if there is one, the content is its message */
    uint32_t size;
} DecoderReply;

/* Bitmaps of 0 and 1, each at most INK_SIDE each way. */
typedef enum {
    INK_FIRST, /* as release 1 saw it */
    INK_PAINT, /* what stands out from the background */
    INK_COVER, /* the same with white paint too, and of the same size */
    INK_LAYER_COUNT
} InkLayer;

enum { INK_SIDE = 1024 };

/* How INK_PAINT stands to INK_FIRST. */
typedef enum {
    PAINT_SAME,
    PAINT_UNSHADED,  /* with its highlights, which the first took for holes */
    PAINT_RELIT,     /* a photo, less its shadows */
    PAINT_CORRECTED, /* the first is on its side, cropped, or joined to its shadow */
} PaintOrigin;

static inline const char *picture_kind_name(PictureKind kind)
{
    return kind == PICTURE_PNG ? "PNG" : kind == PICTURE_JPEG ? "JPEG" : "SVG";
}

/* Each is false. */
#define picture_refuse_damaged(kind, error)                                                        \
    error_request(error, "this %s picture is damaged or cut short; download or export it again",   \
                  picture_kind_name(kind))
#define picture_no_memory(error)                                                                   \
    error_system(error, "out of memory while reading the picture; free some, or scale it down")

#endif
