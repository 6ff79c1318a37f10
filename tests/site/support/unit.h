/* Stands in for tests/support/unit.h where the frozen vectors are built as WebAssembly, for which
 * there is no cmocka. The first failure ends the program. */
#ifndef TESTS_SITE_SUPPORT_UNIT_H
#define TESTS_SITE_SUPPORT_UNIT_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void);
};

#define TEST(name) static void name(void)
#define cmocka_unit_test(name) ((struct CMUnitTest){#name, name})
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    run_each(tests, sizeof(tests) / sizeof *(tests))

#define fail_msg(...) (fprintf(stderr, __VA_ARGS__), exit(EXIT_FAILURE))
#define assert_true(is) ((is) ? (void)0 : fail_msg("%s:%d: %s\n", __FILE__, __LINE__, #is))
#define assert_false(is) assert_true(!(is))
#define assert_non_null(pointer) assert_true(pointer)
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)

static inline int run_each(const struct CMUnitTest *tests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        tests[i].run();
        printf("passed %s\n", tests[i].name);
    }
    return EXIT_SUCCESS;
}

#endif
