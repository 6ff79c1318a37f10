/* The rosette that says how many mazes a book has. */
#ifndef COVER_BADGE_H
#define COVER_BADGE_H

#include "cover/cover.h"

void cover_draw_badge(const Cover *cover, Page *page, Box box);

#endif
