/* The drawings in templates/art, which the browser game shares. */
#ifndef FIGURE_ART_H
#define FIGURE_ART_H

#include "page/look.h"

/* `name` is "hamster" or "flag". All ink stays inside the square `box`. */
void art_draw(Page *page, const char *name, Box box, const Look *look);

/* Adds a five-pointed star to the path. */
void art_add_star(Page *page, Point centre, double radius);

/* Adds a disc with a scalloped edge. */
void art_add_rosette(Page *page, Point centre, double radius);

#endif
