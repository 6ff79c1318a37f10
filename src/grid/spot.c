#include "grid/spot.h"

#include <stdlib.h>

#define ONE (INT64_C(1) << 30)
#define QUARTER_TURN INT64_C(1686629713) /* pi / 2, times ONE */

void spot_bounds_add(SpotBounds *bounds, Spot spot)
{
    bounds->low.x = spot.x < bounds->low.x ? spot.x : bounds->low.x;
    bounds->low.y = spot.y < bounds->low.y ? spot.y : bounds->low.y;
    bounds->high.x = spot.x > bounds->high.x ? spot.x : bounds->high.x;
    bounds->high.y = spot.y > bounds->high.y ? spot.y : bounds->high.y;
}

uint32_t integer_root(uint64_t value)
{
    /* The library's root is only a first guess: the loops make it exact. */
    uint64_t root = (uint64_t)sqrt((double)value);
    while (root > UINT32_MAX || root * root > value)
        root--;
    while (root < UINT32_MAX && (root + 1) * (root + 1) <= value)
        root++;
    return (uint32_t)root;
}

int64_t spot_distance(Spot a, Spot b)
{
    enum { COARSE = 256 }; /* keeps the squares within 64 bits on the longest grid */
    const int64_t x = (a.x - b.x) / COARSE, y = (a.y - b.y) / COARSE;
    return (int64_t)integer_root((uint64_t)(x * x + y * y)) * COARSE;
}

int64_t spot_length(Spot step)
{
    return integer_root((uint64_t)spot_dot(step, step));
}

Spot spot_resize(Spot step, int64_t length)
{
    const int64_t now = spot_length(step);
    return now ? spot_scale(step, length, now) : step;
}

int64_t spot_distance_to_line(Spot spot, Spot from, Spot to)
{
    const Spot line = spot_subtract(to, from), offset = spot_subtract(spot, from);
    const int64_t along = spot_dot(offset, line);
    if (along <= 0)
        return spot_length(offset);
    if (along >= spot_dot(line, line))
        return spot_length(spot_subtract(spot, to));
    return llabs(spot_cross(line, offset)) / spot_length(line);
}

static bool line_parts(Spot from, Spot to, Spot a, Spot b)
{
    const Spot line = spot_subtract(to, from);
    const int64_t side_a = spot_cross(line, spot_subtract(a, from));
    const int64_t side_b = spot_cross(line, spot_subtract(b, from));
    return (side_a < 0 && side_b > 0) || (side_a > 0 && side_b < 0);
}

bool spot_lines_cross(Spot a, Spot b, Spot c, Spot d)
{
    return line_parts(a, b, c, d) && line_parts(c, d, a, b);
}

int32_t spot_bearing(Spot step)
{
    enum { WHOLE = 1 << 12, BOW = 250 }; /* a parabola that is close to the arc tangent */
    const int64_t x = llabs(step.x), y = llabs(step.y);
    const int64_t longer = x < y ? y : x;
    if (longer == 0)
        return 0;
    const int64_t slope = (x + y - longer) * WHOLE / longer;
    const int32_t least = (int32_t)(slope * (45 * DEGREE + BOW * (WHOLE - slope) / WHOLE) / WHOLE);
    const int32_t from_upright = x < y ? least : 90 * DEGREE - least;
    const int32_t from_up = step.y <= 0 ? from_upright : HALF_TURN - from_upright;
    return step.x >= 0 ? from_up : (FULL_TURN - from_up) % FULL_TURN;
}

/* Taylor's series, up to a quarter turn. */
static int64_t sine(int64_t angle)
{
    const int64_t square = angle * angle / ONE;
    int64_t sum = ONE;
    for (int32_t term = 14; term > 0; term -= 2)
        sum = ONE - (uint32_t)(sum * square / ONE) / (uint32_t)(term * (term + 1));
    return angle * sum / ONE;
}

Spot spot_polar(int64_t radius, uint32_t share, uint32_t whole)
{
    const int64_t quarters = (int64_t)(share % whole) * 4;
    const int64_t angle = quarters % whole * QUARTER_TURN / whole;
    const int64_t near = (radius * sine(QUARTER_TURN - angle) + ONE / 2) / ONE;
    const int64_t far = (radius * sine(angle) + ONE / 2) / ONE;
    const Spot by_quarter[] = {{far, -near}, {near, far}, {-far, near}, {-near, -far}};
    return by_quarter[quarters / whole];
}
