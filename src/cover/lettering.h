/* The type on a cover. */
#ifndef COVER_LETTERING_H
#define COVER_LETTERING_H

#include "cover/cover.h"

/* Bold and centred. */
Type cover_type(const Cover *cover, double size, Color color);

/* Text on the ground, which on a playful cover is fattened and has a dark edge. */
void cover_draw_raised(const Cover *cover, Page *page, Box box, const char *text, Type type);

#endif
