#include "maze/seed.h"

#include "base/random.h"

/* A Feistel network, which is one to one whatever its round function. */
uint32_t seed_scramble(SeriesKey key, uint32_t index)
{
    enum { HALF_BITS = 15, HALF = (1 << HALF_BITS) - 1, ROUNDS = 4 };
    uint32_t left = index >> HALF_BITS & HALF, right = index & HALF;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const uint32_t mixed = left ^ (random_mix(key + (round << HALF_BITS | right)) & HALF);
        left = right;
        right = mixed;
    }
    return left << HALF_BITS | right;
}
