/* The picture on an elegant cover: a fine maze in the accent colour, solved, on a dark plate. */
#ifndef COVER_MEDALLION_H
#define COVER_MEDALLION_H

#include "cover/cover.h"

bool cover_draw_medallion(const Cover *cover, Box stage, GridCache *grids, Page *page,
                          Error *error);

#endif
