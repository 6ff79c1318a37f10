/* The true outline of an organic grid: closed loops of evenly spaced points, with the maze on
 * their right. One is the rim, and the others go round holes. */
#ifndef GRID_ORGANIC_BORDER_H
#define GRID_ORGANIC_BORDER_H

#include "grid/bins.h"
#include "grid/organic.h"

typedef struct {
    Spot spot;
    Spot inward;           /* one unit long */
    uint32_t first, count; /* the points of its loop */
} BorderPoint;

typedef struct {
    Spot span;
    int64_t step; /* between points */
    BorderPoint *points;
    uint32_t count;
    Bins bins; /* of points about an eighth of a unit apart */
} Border;

/* With no loops yet. */
Border border_start(Spot span);
void border_clear(Border *border);

/* Each is false when out of memory. Points can be looked up once the border is finished. */
bool border_add_loop(Border *border, const Spot *corners, uint32_t count);
bool border_finish(Border *border);

/* The point that lies `steps` further round the loop, or back if that is below 0. */
uint32_t border_after(const Border *border, uint32_t point, int64_t steps);

/* The steps forward from one point to another of its loop. */
uint32_t border_steps(const Border *border, uint32_t from, uint32_t to);

/* Whether two points are of one loop, and within this distance along it. */
bool border_is_within(const Border *border, uint32_t a, uint32_t b, int64_t distance);

/* From a point to the one that is `distance` further round, or back. */
Spot border_chord(const Border *border, uint32_t point, int64_t distance);

/* Whether `spot` is on the maze's side of a point. */
static inline bool border_faces(const BorderPoint *point, Spot spot)
{
    return spot_dot(point->inward, spot_subtract(spot, point->spot)) > 0;
}

/* The nearest point within reach, or NULL. */
const BorderPoint *border_nearest(const Border *border, Spot spot, int64_t reach);

/* The border of a maze with no mask: a blossom for a size N, and a rounded rectangle for WxH. */
bool border_of_frame(Border *border, GridSize size);

/* The border of a mask's largest piece, with every neck widened to a corridor. Each degree of
 * `stoutness` gives up more of the small holes and narrow places. */
Outcome border_of_mask(Border *border, const Mask *mask, unsigned stoutness,
                       uint32_t *percent_lost);

#endif
