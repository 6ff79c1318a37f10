/* Numbers and lengths as people write them, in any locale. Lengths are held in points. */
#ifndef BASE_LENGTH_H
#define BASE_LENGTH_H

#include "base/decimal.h"
#include "base/error.h"
#include "base/geometry.h"

#define INCH 72.0
#define MILLIMETRE (INCH / 25.4)

/* Reads digits with a decimal point or comma, and the spaces round them, and moves `text` on. */
bool decimal_scan(const char **text, double *number);

/* Reads the x, * or multiplication sign of "30x40", and moves `text` on. */
bool times_scan(const char **text);

/* As in "12 mm", "0,5in" or "1\"". Only zero may go without a unit. */
bool length_parse(const char *text, double *points, Error *error);

/* A width and a height, as in "6x9in" or "8.5\" x 11\"". */
bool length_pair_parse(const char *text, Point *points, Error *error);

#endif
