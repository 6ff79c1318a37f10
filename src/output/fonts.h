/* The installed fonts, and what is missing from them. For one thread. */
#ifndef OUTPUT_FONTS_H
#define OUTPUT_FONTS_H

#include <pango/pango.h>

#include "page/page.h"

/* Lays text out in points, with no hinting or rounding, so that it is the same in every format. */
PangoContext *fonts_create_context(void);

/* Pango falls back in silence, so ask whether any of these families is really there. */
bool fonts_check_families(PangoContext *context, const char *families, Error *error);

/* Refuses a layout that would print a box, naming the character and a font that has it. */
bool fonts_check_glyphs(PangoLayout *layout, Error *error);

/* Sets the layout's font, at this size, and its language. Its text must be set already. */
void fonts_choose(PangoLayout *layout, const Type *type, double size);

#endif
