#include "grid/tiling.h"

#include <stddef.h>

const Tiling *const tilings[] = {
    &tiling_square,  &tiling_circle, &tiling_hexagon, &tiling_triangle, &tiling_octagon,
    &tiling_organic, NULL,
};

const Tiling *tiling_with_id(unsigned id)
{
    const Tiling *const *tiling = tilings;
    while (*tiling && (*tiling)->id != id)
        tiling++;
    return *tiling;
}

uint32_t tiling_fit_rows(const Tiling *tiling, uint32_t columns, uint32_t width, uint32_t height)
{
    const Spot first = tiling->span((GridSize){columns, 1});
    const int64_t pitch = tiling->span((GridSize){columns, 2}).y - first.y;
    if (first.x / width > INT64_MAX / 2 / height)
        return INT32_MAX;
    const int64_t wanted = first.x / width * height + first.x % width * height / width;
    const int64_t rows = 1 + (wanted - first.y + pitch / 2) / pitch;
    return rows < 1 ? 1 : rows > INT32_MAX ? INT32_MAX : (uint32_t)rows;
}
