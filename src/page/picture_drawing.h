/* A drawn picture in each ink.
 *
 * In grey, each colour keeps its lightness, except that a tint too pale for a press to hold becomes
 * white or the palest that it can.
 *
 * As an outline to colour in, art that has strokes in OUTLINE_COLOR keeps those, and the fills of
 * that colour and of white. Other shapes that have such a stroke become white, and the rest, which
 * is shading, is dropped. In any other drawing every shape gets an outline, and only dark ones stay
 * filled, unless it is all dark and white already. */
#ifndef PAGE_PICTURE_DRAWING_H
#define PAGE_PICTURE_DRAWING_H

#include "page/picture.h"

enum { OUTLINE_COLOR = 0x3b2a20 };

/* A new page of strokes and fills, of the picture's size. The picture must be a drawing. */
Page *picture_draw(PictureForm form);

/* Of that page, or less; INFINITY if it has no strokes. */
double picture_thinnest_line(PictureForm form);

#endif
