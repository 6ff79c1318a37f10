/* A cover's back: a heading, a few words, mazes from the book and room for the barcode. */
#ifndef COVER_BACK_H
#define COVER_BACK_H

#include "cover/cover.h"

/* While planning, measures the words that the layout has to make room for. */
void cover_fit_back_text(Cover *cover, TextMeasurer *measurer);

bool cover_draw_back(const Cover *cover, GridCache *grids, Page *page, Error *error);

#endif
