/* Finds what lies near a spot: indexes, sorted into squares of one unit. */
#ifndef GRID_BINS_H
#define GRID_BINS_H

#include "grid/spot.h"

/* Both arrays hold an index plus one, so that fresh memory means "none". */
typedef struct {
    int64_t columns, rows;
    uint32_t *first; /* per square */
    uint32_t *next;  /* per index */
} Bins;

/* For indexes below `count`. False when out of memory; clear it either way. */
bool bins_start(Bins *bins, Spot span, uint32_t count);
void bins_clear(Bins *bins);
void bins_empty(Bins *bins);
void bins_add(Bins *bins, uint32_t index, Spot spot);

/* A walk over all that is within reach of a spot, and some that is a little farther:
 * for (Nearby near = bins_near(...); nearby_next(&near);) use(near.index); */
typedef struct {
    const Bins *bins;
    int64_t left, right, bottom, column, row;
    uint32_t index, following;
} Nearby;

Nearby bins_near(const Bins *bins, Spot spot, int64_t reach);

static inline bool nearby_next(Nearby *near)
{
    while (!near->following) {
        if (++near->column > near->right) {
            near->column = near->left;
            if (++near->row > near->bottom)
                return false;
        }
        near->following = near->bins->first[near->row * near->bins->columns + near->column];
    }
    near->index = near->following - 1;
    near->following = near->bins->next[near->index];
    return true;
}

#endif
