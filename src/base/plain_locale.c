#include "base/plain_locale.h"

locale_t plain_locale_enter(void)
{
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : (locale_t)0;
}

void plain_locale_leave(locale_t previous)
{
    if (previous)
        freelocale(uselocale(previous));
}
