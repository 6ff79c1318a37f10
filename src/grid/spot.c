#include "grid/spot.h"

#define ONE (INT64_C(1) << 30)
#define QUARTER_TURN INT64_C(1686629713) /* pi / 2, times ONE */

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
