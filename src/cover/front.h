/* A cover's front: the title and a picture. */
#ifndef COVER_FRONT_H
#define COVER_FRONT_H

#include "cover/cover.h"

/* While planning, measures the words that the layout has to make room for. */
void cover_fit_front_text(Cover *cover, const char *title, TextMeasurer *measurer);

bool cover_draw_front(const Cover *cover, GridCache *grids, Page *page, Error *error);

#endif
