#include "grid/bins.h"

#include <stdlib.h>
#include <string.h>

bool bins_start(Bins *bins, Spot span, uint32_t count)
{
    bins->columns = span.x / SPOT_UNIT + 1;
    bins->rows = span.y / SPOT_UNIT + 1;
    bins->first = calloc((size_t)(bins->columns * bins->rows), sizeof *bins->first);
    bins->next = calloc((size_t)count + 1, sizeof *bins->next);
    return bins->first && bins->next;
}

void bins_clear(Bins *bins)
{
    free(bins->first);
    free(bins->next);
    *bins = (Bins){0};
}

void bins_empty(Bins *bins)
{
    memset(bins->first, 0, (size_t)(bins->columns * bins->rows) * sizeof *bins->first);
}

static int64_t square_of(int64_t place, int64_t count)
{
    return integer_clamp(place / SPOT_UNIT, 0, count - 1);
}

void bins_add(Bins *bins, uint32_t index, Spot spot)
{
    const int64_t row = square_of(spot.y, bins->rows), column = square_of(spot.x, bins->columns);
    uint32_t *first = &bins->first[row * bins->columns + column];
    bins->next[index] = *first;
    *first = index + 1;
}

Nearby bins_near(const Bins *bins, Spot spot, int64_t reach)
{
    const int64_t left = square_of(spot.x - reach, bins->columns);
    return (Nearby){.bins = bins,
                    .left = left,
                    .right = square_of(spot.x + reach, bins->columns),
                    .bottom = square_of(spot.y + reach, bins->rows),
                    .column = left - 1,
                    .row = square_of(spot.y - reach, bins->rows)};
}
