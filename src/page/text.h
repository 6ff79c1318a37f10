/* How much room text takes. Layouts ask here and never guess; the typesetter answers. */
#ifndef PAGE_TEXT_H
#define PAGE_TEXT_H

#include "page/page.h"

typedef struct {
    double size;  /* of the type, once it has shrunk to its box */
    Point extent; /* of its lines */
    Box ink;      /* on the page */
} TextSize;

/* For one thread. */
struct TextMeasurer {
    bool (*measure)(TextMeasurer *self, const Item *item, TextSize *size, Error *error);
};

/* Refuses, by name, a font that is not installed or a character that no font has. */
bool text_check(TextMeasurer *measurer, const char *text, const char *font, Error *error);

/* The rest give zero for text that cannot be set, and leave the error to whoever draws it. */

/* As page_text() would set it. */
TextSize text_measure(TextMeasurer *measurer, Box box, const char *text, Type type);

/* The least width of a box in which it neither shrinks nor wraps. */
double text_width(TextMeasurer *measurer, const char *text, Type type);

/* The least height of a box of this width in which a paragraph keeps its size. */
double text_height(TextMeasurer *measurer, const char *text, Type type, double width);

/* As much of the text as fits the width, with an ellipsis if any is cut. Free with g_free(). */
char *text_shorten(TextMeasurer *measurer, const char *text, Type type, double width);

#endif
