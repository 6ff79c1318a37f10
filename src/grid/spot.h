/* Geometry in integers, for whatever decides a wall, a door or a grade. */
#ifndef GRID_SPOT_H
#define GRID_SPOT_H

#include <stdbool.h>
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

static inline Spot spot_scale(Spot spot, int64_t share, int64_t whole)
{
    return (Spot){spot.x * share / whole, spot.y * share / whole};
}

static inline int64_t spot_dot(Spot a, Spot b)
{
    return a.x * b.x + a.y * b.y;
}

/* Above 0 if `b` points to the right of `a`. */
static inline int64_t spot_cross(Spot a, Spot b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise. */
static inline Spot spot_right(Spot step)
{
    return (Spot){-step.y, step.x};
}

/* For spots within 30,000 units of each other. */
static inline bool spot_is_within(Spot a, Spot b, int64_t distance)
{
    const Spot step = spot_subtract(a, b);
    return spot_dot(step, step) < distance * distance;
}

static inline int64_t integer_clamp(int64_t value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : value;
}

static inline Point spot_point(Spot spot)
{
    return (Point){(double)spot.x / SPOT_UNIT, (double)spot.y / SPOT_UNIT};
}

typedef struct {
    Spot low, high;
} SpotBounds;

#define SPOT_BOUNDS_NONE ((SpotBounds){{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}})

void spot_bounds_add(SpotBounds *bounds, Spot spot);

/* Rounded down. */
uint32_t integer_root(uint64_t value);

/* To about a 256th of a unit. */
int64_t spot_distance(Spot a, Spot b);

/* Of a step under 30,000 units, rounded down. */
int64_t spot_length(Spot step);

/* The same direction at another length. No step stays none. */
Spot spot_resize(Spot step, int64_t length);

/* From `spot` to the nearest point of a short line. */
int64_t spot_distance_to_line(Spot spot, Spot from, Spot to);

/* Whether two short lines cross, other than at their ends. */
bool spot_lines_cross(Spot a, Spot b, Spot c, Spot d);

enum { DEGREE = 16, FULL_TURN = 360 * DEGREE, HALF_TURN = FULL_TURN / 2 };

/* Clockwise from straight up, to a quarter of a degree. */
int32_t spot_bearing(Spot step);

/* From one bearing clockwise to another: from 0 to a full turn. */
static inline int32_t bearing_sweep(int32_t from, int32_t to)
{
    return (to - from + 4 * FULL_TURN) % FULL_TURN;
}

/* The same by the shorter way, which is below 0 to the left. */
static inline int32_t bearing_turn(int32_t from, int32_t to)
{
    return bearing_sweep(from, to + HALF_TURN) - HALF_TURN;
}

/* `share` parts in `whole` of a turn, clockwise from straight up. */
Spot spot_polar(int64_t radius, uint32_t share, uint32_t whole);

#endif
