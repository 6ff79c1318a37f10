/* Shading misleads a cut between ink and ground: a shadow passes for ink, a highlight for a hole.
 */
#ifndef DECODER_SHADING_H
#define DECODER_SHADING_H

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdbool.h>

#include "input/mask_bitmap.h"

/* Each mends the ink of a picture, which is of the same size, and returns whether it had to. */
bool shading_drop_shadow(const GdkPixbuf *picture, Bitmap *ink);
bool shading_fill_highlights(const GdkPixbuf *picture, Bitmap *ink);

#endif
