/* A page that ends at its ink, as clip art. */
#ifndef PAPER_CROP_H
#define PAPER_CROP_H

#include "page/text.h"

/* Resets `page` to hold only that. A blank page keeps its size. */
void crop_draw(const Page *whole, Page *page);

#endif
