/* Pictures in the corners that a maze and its markers leave empty. */
#ifndef FIGURE_SCENERY_H
#define FIGURE_SCENERY_H

#include "figure/figure.h"

void scenery_paint(Page *page, const Figure *figure);

#endif
