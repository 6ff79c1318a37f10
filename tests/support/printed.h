/* Puts a page through each writer, and looks at the ink. These fail the test if anything does. */
#ifndef TESTS_SUPPORT_PRINTED_H
#define TESTS_SUPPORT_PRINTED_H

#include <cairo.h>

#include "output/format.h"

typedef enum { AS_PDF, AS_PRESS, AS_SVG, AS_PNG, AS_CALLER, WRITER_COUNT } Writer;

typedef void (*Draw)(Page *page, const void *subject);

enum { PRINTED_SIDE = 200, PRINTED_PIXELS = 2 }; /* the page, in points; and pixels to the point */

/* A file of that many pages alike. Not for AS_CALLER. */
GBytes *printed_file(Writer writer, size_t pages, Draw draw, const void *subject);

/* What a shell command writes, given the file on its standard input and in "$1". */
GBytes *printed_through(GBytes *file, const char *command);

/* The file or the page as Poppler, librsvg or Cairo shows it, on white. */
cairo_surface_t *printed_view(Writer writer, GBytes *file);
cairo_surface_t *printed_image(Writer writer, Draw draw, const void *subject);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* At a place on the sheet, in points. */
Color printed_color(cairo_surface_t *image, double x, double y);

/* The box round all that is not white, in points. */
Box printed_ink(cairo_surface_t *image);

size_t count_in(GBytes *file, const char *text);

/* Near enough for a colour that has been through CMYK. */
bool colors_agree(Color a, Color b);
bool boxes_agree(Box a, Box b, double tolerance);

#define assert_color(image, x, y, wanted)                                                          \
    do {                                                                                           \
        const Color found = printed_color(image, x, y);                                            \
        if (!colors_agree(found, wanted))                                                          \
            fail_msg("#%06x is not #%06x", found, (unsigned)(wanted));                             \
    } while (0)

#endif
