/* Dates. One that is accepted is in range, and its ISO form reads the same. */
#include "base/date.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_argument(data, size);
    Error error;
    Date date, again;
    if (!date_parse(text, &date, &error))
        return fuzz_refused(&error);

    g_assert_true(date >= DATE_FIRST && date <= DATE_LAST);
    char iso[DATE_ISO_SIZE];
    date_format_iso(date, iso);
    g_assert_true(date_parse(iso, &again, &error));
    g_assert_cmpint(date, ==, again);
    return 0;
}
