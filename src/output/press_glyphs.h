/* Text in a press file. libharu cannot shape text, so each glyph that Pango places is stored once,
 * as an outline, and the file needs no fonts. */
#ifndef OUTPUT_PRESS_GLYPHS_H
#define OUTPUT_PRESS_GLYPHS_H

#include "output/press_resources.h"
#include "output/typesetter.h"

typedef struct PressGlyphs PressGlyphs;

PressGlyphs *press_glyphs_create(PressResources *resources);
void press_glyphs_destroy(PressGlyphs *glyphs);

/* In the stream's fill colour. */
void press_glyphs_draw(PressGlyphs *glyphs, PressStream *stream, const SetText *set, bool turned);

#endif
