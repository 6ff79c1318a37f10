/* Fills a mask with a tiling's cells. */
#ifndef GRID_SILHOUETTE_H
#define GRID_SILHOUETTE_H

#include "grid/grid.h"

/* The plain grid that covers a mask, and where the mask lies on it. */
typedef struct {
    GridSize size;
    Spot origin, span;
} Cover;

Cover silhouette_cover(const GridSpec *spec);
uint64_t silhouette_estimate_cells(const GridSpec *spec);

/* A mask is refused if more of it is cut off from its largest piece. */
enum { MOST_PERCENT_LOST = 15 };

/* Says that the mask falls apart or, with no loss, that it leaves no room. Returns false. */
bool silhouette_refuse(const GridSpec *spec, uint32_t percent_lost, Error *error);

/* The largest connected piece, with no spec and no gates yet. */
Grid *silhouette_build(const GridSpec *spec, Error *error);

#endif
