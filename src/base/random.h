/* Random numbers that are the same on every machine, for ever: printed codes depend on them. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* O'Neill's PCG32. */
typedef struct {
    uint64_t state;
} Random;

/* Each stream of a seed is independent of the others. */
Random random_start(uint64_t seed, uint32_t stream);

/* Spreads every bit of `value` over the result. No two values give the same. */
uint64_t random_mix(uint64_t value);

static inline uint32_t random_next(Random *random)
{
    const uint64_t state = random->state;
    random->state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    const uint32_t bits = (uint32_t)((state >> 18 ^ state) >> 27);
    const uint32_t turn = (uint32_t)(state >> 59);
    return bits >> turn | bits << (-turn & 31);
}

/* From 0 to bound - 1, without bias, by Lemire's method. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    uint64_t product;
    do
        product = (uint64_t)random_next(random) * bound;
    while ((uint32_t)product < bound && (uint32_t)product < -bound % bound);
    return (uint32_t)(product >> 32);
}

static inline bool random_coin(Random *random)
{
    return random_next(random) >> 31;
}

void random_shuffle(Random *random, uint32_t *items, uint32_t count);

#endif
