/* Calendar dates, with no time and no zone. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdint.h>

#include "base/error.h"

/* Days since 1970-01-01; the years 1 to 9999. */
typedef int32_t Date;

enum { DATE_NONE = INT32_MIN, DATE_FIRST = -719162, DATE_LAST = 2932896 };
enum { DATE_ISO_SIZE = sizeof "2027-03-04" };

typedef struct {
    int year, month, day; /* month and day count from 1 */
    int weekday;          /* 0 is Monday */
} CalendarDay;

/* In the local time zone. */
Date date_today(void);

/* Reads the ways people write a date, and refuses one that has two readings. */
bool date_parse(const char *text, Date *date, Error *error);

CalendarDay date_split(Date date);
void date_format_iso(Date date, char text[DATE_ISO_SIZE]);

#endif
