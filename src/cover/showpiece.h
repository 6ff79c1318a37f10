/* The picture on a playful cover: a maze in colour, with the hamster on its way to the flag. */
#ifndef COVER_SHOWPIECE_H
#define COVER_SHOWPIECE_H

#include "cover/cover.h"

bool cover_draw_showpiece(const Cover *cover, Box stage, GridCache *grids, Page *page,
                          Error *error);

#endif
