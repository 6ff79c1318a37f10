/* Numbers as Excel's format codes show them, in English and without separators of thousands. */
#ifndef INPUT_SPREADSHEET_NUMBER_H
#define INPUT_SPREADSHEET_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* The code of a format that workbooks name by its id alone, or "". */
const char *number_format_builtin(uint32_t id);

/* A time of day counts too. */
bool number_format_is_date(const char *format);

/* With "" or a format that is not understood, the number is shown plainly. A date is a count of
 * days from 1900 or 1904. Free the result with g_free(). */
char *number_show(double number, const char *format, bool from_1904);

#endif
