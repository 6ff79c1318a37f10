/* Geometry in integers, for whatever decides a wall, a door or a grade. */
#ifndef GRID_SPOT_H
#define GRID_SPOT_H

#include <stdint.h>

#include "base/geometry.h"

enum { SPOT_UNIT = 1 << 16 }; /* one grid unit */

typedef struct {
    int64_t x, y;
} Spot;

static inline Spot spot_add(Spot a, Spot b)
{
    return (Spot){a.x + b.x, a.y + b.y};
}

static inline Spot spot_subtract(Spot a, Spot b)
{
    return (Spot){a.x - b.x, a.y - b.y};
}

/* The spot `share` parts in `whole` of the way from `a` to `b`. */
static inline Spot spot_between(Spot a, Spot b, int64_t share, int64_t whole)
{
    return (Spot){a.x + (b.x - a.x) * share / whole, a.y + (b.y - a.y) * share / whole};
}

static inline Point spot_point(Spot spot)
{
    return (Point){(double)spot.x / SPOT_UNIT, (double)spot.y / SPOT_UNIT};
}

/* Rounded down. */
uint32_t integer_root(uint64_t value);

/* To about a 256th of a unit. */
int64_t spot_distance(Spot a, Spot b);

/* `share` parts in `whole` of a turn, clockwise from straight up. */
Spot spot_polar(int64_t radius, uint32_t share, uint32_t whole);

#endif
