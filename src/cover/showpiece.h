/* The picture on a playful cover: a maze in colour, with the book's characters at its doors. */
#ifndef COVER_SHOWPIECE_H
#define COVER_SHOWPIECE_H

#include "cover/cover.h"

bool cover_draw_showpiece(const Cover *cover, Box stage, GridCache *grids, Page *page,
                          Error *error);

#endif
