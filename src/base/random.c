#include "base/random.h"

/* One step of SplitMix64. */
uint64_t random_mix(uint64_t value)
{
    value += UINT64_C(0x9e3779b97f4a7c15);
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

Random random_start(uint64_t seed, uint32_t stream)
{
    return (Random){random_mix(random_mix(seed) + stream)};
}

void random_shuffle(Random *random, uint32_t *items, uint32_t count)
{
    for (; count > 1; count--) {
        const uint32_t chosen = random_below(random, count);
        const uint32_t item = items[chosen];
        items[chosen] = items[count - 1];
        items[count - 1] = item;
    }
}
