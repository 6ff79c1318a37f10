/* A page rendered on nothing, and what can be told from its pixels. A pixel is a point. */
#ifndef TESTS_SUPPORT_RASTER_H
#define TESTS_SUPPORT_RASTER_H

#include "page/page.h"

typedef struct {
    int width, height;
    uint32_t *pixels; /* ARGB */
} Raster;

Raster raster_of(const Page *page);
void raster_clear(Raster *raster);

static inline size_t raster_index(const Raster *raster, Point point)
{
    return (size_t)point.y * (size_t)raster->width + (size_t)point.x;
}

/* The rest take and give a value for each pixel. Free what they return with g_free(). */

/* Where a colour covers at least half of the pixel. */
bool *raster_select(const Raster *raster, Color color);

/* The distance from each pixel's centre to that of the nearest selected one, up to `most`. */
float *raster_distances(const Raster *raster, const bool *selected, double most);

/* Numbers the connected pieces from 1, and returns how many have more than `speck` pixels. */
unsigned raster_pieces(const Raster *raster, const bool *selected, size_t speck, uint32_t *numbers);

#endif
