/* Lengths, alone and in pairs. One that is accepted is finite and not negative. */
#include <math.h>

#include "base/length.h"
#include "fuzz/fuzz.h"

static void check_length(double points)
{
    g_assert_true(isfinite(points) && points >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_argument(data, size);
    Error error;
    double length;
    if (length_parse(text, &length, &error))
        check_length(length);
    else
        fuzz_refused(&error);

    Point pair;
    if (!length_pair_parse(text, &pair, &error))
        return fuzz_refused(&error);
    check_length(pair.x);
    check_length(pair.y);
    return 0;
}
