/* Trimming, fingerprints and the built-in silhouettes. */
#include <pthread.h>
#include <stdio.h>

#include "base/assets.h"
#include "grid/mask.h"
#include "maze/series.h"
#include "support/unit.h"

static uint32_t fingerprint_of(const char *bits, uint32_t width, uint32_t height)
{
    Error error;
    Mask *mask = mask_create((const uint8_t *)bits, width, height, &error);
    assert_non_null(mask);
    const uint32_t fingerprint = mask->fingerprint;
    mask_destroy(mask);
    return fingerprint;
}

TEST(empty_borders_are_trimmed)
{
    const uint8_t bits[] = {0, 0, 0, 0, 0, 9, 0, 0, 0, 1, 255, 0};
    Error error;
    Mask *mask = mask_create(bits, 4, 3, &error);
    assert_int_equal(mask->width, 2);
    assert_int_equal(mask->height, 2);
    assert_memory_equal(mask->inside, "\1\0\1\1", 4);
    assert_int_equal(mask->id, 0);
    mask_destroy(mask);
}

TEST(a_blank_bitmap_is_refused)
{
    Error error;
    assert_null(mask_create((const uint8_t[4]){0}, 2, 2, &error));
    assert_int_equal(error.kind, ERROR_REQUEST);
    assert_contains(error.message, "blank");
}

TEST(the_fingerprint_follows_the_shape_and_not_its_borders)
{
    assert_int_equal(fingerprint_of("\1\0\1\1", 2, 2), fingerprint_of("\0\1\0\0\1\1", 3, 2));
    assert_int_not_equal(fingerprint_of("\1\0\1\1", 2, 2), fingerprint_of("\0\1\1\1", 2, 2));
    assert_int_not_equal(fingerprint_of("\1\1\1\1", 2, 2), fingerprint_of("\1\1\1\1", 4, 1));
}

static void *load_first(void *result)
{
    Error error;
    *(const Mask **)result = mask_builtin(1, &error);
    return NULL;
}

TEST(threads_share_one_copy_of_a_built_in_mask)
{
    enum { THREADS = 8 };
    pthread_t threads[THREADS];
    const Mask *masks[THREADS];
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, load_first, &masks[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_non_null(masks[i]);
        assert_ptr_equal(masks[i], masks[0]);
    }
}

TEST(every_built_in_mask_is_exactly_its_drawing)
{
    for (const BuiltinMask *builtin = builtin_masks; builtin->name; builtin++) {
        char path[64];
        snprintf(path, sizeof path, "masks/%s.txt", builtin->name);
        const Asset *drawing = asset_find(path);
        assert_non_null(drawing);

        Error error;
        const Mask *mask = mask_builtin(builtin->id, &error);
        assert_int_equal(mask->id, builtin - builtin_masks + 1);
        assert_int_equal(drawing->size, (mask->width + 1) * mask->height);
        for (size_t at = 0; at < (size_t)mask->width * mask->height; at++)
            assert_int_equal(drawing->data[at + at / mask->width], mask->inside[at] ? '#' : '.');
    }
}

TEST(every_built_in_mask_stays_in_one_piece_at_the_smaller_named_sizes)
{
    for (const BuiltinMask *builtin = builtin_masks; builtin->name; builtin++) {
        Error error;
        const Mask *mask = mask_builtin(builtin->id, &error);
        for (const Tiling *const *tiling = tilings; *tiling; tiling++) {
            for (NamedSize size = SIZE_TINY; size <= SIZE_MEDIUM; size++) {
                const GridSpec spec = {*tiling, size_named(*tiling, mask, size), mask};
                Grid *grid = grid_create(&spec, &error);
                if (!grid || grid->dropped_cells > 0)
                    fail_msg("%s in %s cells at size %d", builtin->name, (*tiling)->name, size);
                grid_destroy(grid);
            }
        }
    }
}

TEST(an_unknown_id_is_refused)
{
    Error error;
    assert_null(mask_builtin(0, &error));
    assert_null(mask_builtin(255, &error));
    assert_contains(error.message, "no mask number 255");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_borders_are_trimmed),
        cmocka_unit_test(a_blank_bitmap_is_refused),
        cmocka_unit_test(the_fingerprint_follows_the_shape_and_not_its_borders),
        cmocka_unit_test(threads_share_one_copy_of_a_built_in_mask),
        cmocka_unit_test(every_built_in_mask_is_exactly_its_drawing),
        cmocka_unit_test(every_built_in_mask_stays_in_one_piece_at_the_smaller_named_sizes),
        cmocka_unit_test(an_unknown_id_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
