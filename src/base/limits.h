/* The limits that the manual states. A request beyond one is refused before any work is done. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMIT_CELLS = 4000000,
    LIMIT_ORGANIC_CELLS = 250000,
    LIMIT_ORGANIC_SIDE = 2000, /* cells across or down */
    LIMIT_MAZES = 100000,
    LIMIT_DAYS = 36600,
    LIMIT_PUPILS = 20000,
    LIMIT_FILE_BYTES = 8 << 20,
    LIMIT_MASK_PIXELS = 64000000,
    LIMIT_MASK_BYTES = 256 << 20, /* room for that many pixels, even uncompressed */
    LIMIT_PICTURE_SECONDS = 5,
    LIMIT_PICTURE_MEGABYTES = 500,
    LIMIT_TEXT_CHARACTERS = 500,
    LIMIT_PAGE_INCHES = 200,
};

#endif
