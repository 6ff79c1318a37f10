/* Disjoint sets of indexes: which cells or posts are already joined. */
#ifndef GRID_SETS_H
#define GRID_SETS_H

#include <stdbool.h>
#include <stdint.h>

/* Each index alone, or NULL when out of memory. Release it with free(). */
uint32_t *sets_create(uint32_t count);
void sets_reset(uint32_t *sets, uint32_t count);

/* The lowest index of the set. */
static inline uint32_t sets_find(uint32_t *sets, uint32_t index)
{
    while (sets[index] != index) {
        sets[index] = sets[sets[index]];
        index = sets[index];
    }
    return index;
}

/* False if they were one set already. */
static inline bool sets_join(uint32_t *sets, uint32_t a, uint32_t b)
{
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    sets[a > b ? a : b] = a > b ? b : a;
    return a != b;
}

#endif
