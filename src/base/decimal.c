#include "base/decimal.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

char *decimal_prepend(char *end, double number, int decimals)
{
    double parts = 1;
    for (int place = 0; place < decimals; place++)
        parts *= 10;
    uint64_t digits = llround(fabs(number) * parts);
    const bool negative = number < 0 && digits > 0;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    do {
        *--end = (char)('0' + digits % 10);
        digits /= 10;
        if (--decimals == 0)
            *--end = '.';
    } while (digits > 0 || decimals >= 0);
    if (negative)
        *--end = '-';
    return end;
}
