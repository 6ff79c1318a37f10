/* Colours, strokes, fills and clips in a press file. */
#ifndef OUTPUT_PRESS_PATH_H
#define OUTPUT_PRESS_PATH_H

#include "output/press_stream.h"
#include "page/page.h"

/* In CMYK or in grey, as the page is printed. */
void press_set_color(PressStream *stream, const Page *page, Color color, bool stroking);

/* The item is a stroke, a fill or a clip. */
void press_paint_path(PressStream *stream, const Page *page, const Item *item);

#endif
