/* The type of a maze's labels. They are of one size, but for a little less in a cramped cell. */
#ifndef FIGURE_CELL_TEXT_H
#define FIGURE_CELL_TEXT_H

#include "figure/figure.h"

/* Of a corridor's width, the size of the largest letters that it takes. */
#define CELL_TEXT_SHARE 0.9

/* Centred, in the font for cells. */
Type cell_text_type(const Look *look, double size);

/* The width of its widest word. */
double cell_text_word(TextMeasurer *measurer, const char *text, Type type);

/* The largest size, up to the type's, at which a text fits the room with no word broken. */
double cell_text_fit(TextMeasurer *measurer, const char *text, Type type, Point room);

/* The size of a walled maze's smallest label. */
double cell_text_smallest(const Figure *figure, TextMeasurer *measurer);

/* Whether no label of a walled maze is smaller than the look's smallest text. */
bool cell_text_is_printable(const Figure *figure, TextMeasurer *measurer);

/* Each label of a walled maze in the clear room of its cell. */
void cell_text_paint(Page *page, const Figure *figure);

#endif
