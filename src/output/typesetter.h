/* Shapes text with Pango and fits it into its box. For one thread. */
#ifndef OUTPUT_TYPESETTER_H
#define OUTPUT_TYPESETTER_H

#include <pango/pango.h>

#include "page/text.h"

typedef struct Typesetter Typesetter;

/* Cheap: fonts are loaded with the first text. */
Typesetter *typesetter_create(void);
void typesetter_destroy(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_destroy)

/* The same typesetter, for the layouts. */
TextMeasurer *typesetter_measurer(Typesetter *typesetter);

typedef struct {
    PangoLayout *layout; /* valid until the typesetter's next call */
    double scale;        /* from the layout's size to points */
    Point origin;        /* of the layout on the page; turned text is rotated clockwise about it */
    double size;         /* that the text was set in */
    Box ink;             /* on the page */
    Point extent;        /* of its lines, before any turn */
} SetText;

/* A font that is not installed, or a character that no font has, is refused by name. */
bool typesetter_set(Typesetter *typesetter, const Item *item, SetText *set, Error *error);

#endif
