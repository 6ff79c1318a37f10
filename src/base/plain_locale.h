/* Has printf() write numbers with a decimal point, whatever locale the library's caller has set.
 *
 * Use it only round formatting. Cairo copes with any locale, but it asks localeconv(), whose one
 * buffer would hand our decimal point to the caller's other threads.
 */
#ifndef BASE_PLAIN_LOCALE_H
#define BASE_PLAIN_LOCALE_H

#include <locale.h>

/* Puts this thread in the "C" locale, and returns what plain_locale_leave() needs. */
locale_t plain_locale_enter(void);
void plain_locale_leave(locale_t previous);

#endif
