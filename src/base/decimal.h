/* Numbers as text, with the C library alone. */
#ifndef BASE_DECIMAL_H
#define BASE_DECIMAL_H

/* Writes a number of at most `decimals` places, with no trailing zeros and no NUL, backward from
 * `end`, and returns its start. printf() would follow the locale, and is far slower. */
char *decimal_prepend(char *end, double number, int decimals);

#endif
