#include "grid/sets.h"

#include "base/memory.h"

uint32_t *sets_create(uint32_t count)
{
    uint32_t *sets = memory_reserve(count, sizeof *sets);
    if (sets)
        sets_reset(sets, count);
    return sets;
}

void sets_reset(uint32_t *sets, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        sets[i] = i;
}
