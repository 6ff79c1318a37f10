#include "base/random.h"
#include "support/unit.h"

/* Vigna's SplitMix64, from a state of zero. */
TEST(mixing_is_splitmix)
{
    assert_int_equal(random_mix(0), UINT64_C(0xe220a8397b1dcdaf));
}

TEST(a_bound_near_the_word_size_is_drawn_without_bias)
{
    const uint32_t bound = UINT32_C(3) << 30;
    Random random = random_start(1, 0);
    unsigned multiples_of_three = 0;
    for (unsigned i = 0; i < 9000; i++) {
        const uint32_t value = random_below(&random, bound);
        assert_true(value < bound);
        multiples_of_three += value % 3 == 0;
    }
    assert_in_range(multiples_of_three, 2850, 3150);
}

TEST(a_shuffle_gives_every_order_evenly)
{
    unsigned counts[3][3] = {{0}};
    Random random = random_start(2, 0);
    for (unsigned i = 0; i < 6000; i++) {
        uint32_t items[] = {0, 1, 2};
        random_shuffle(&random, items, 3);
        counts[items[0]][items[1]]++;
    }
    for (unsigned first = 0; first < 3; first++)
        for (unsigned step = 1; step < 3; step++)
            assert_in_range(counts[first][(first + step) % 3], 900, 1100);
}

TEST(neighbouring_seeds_and_streams_differ)
{
    Random a = random_start(1, 1), b = random_start(2, 0), c = random_start(1, 0);
    const uint32_t first = random_next(&a);
    assert_int_not_equal(first, random_next(&b));
    assert_int_not_equal(first, random_next(&c));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mixing_is_splitmix),
        cmocka_unit_test(a_bound_near_the_word_size_is_drawn_without_bias),
        cmocka_unit_test(a_shuffle_gives_every_order_evenly),
        cmocka_unit_test(neighbouring_seeds_and_streams_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
