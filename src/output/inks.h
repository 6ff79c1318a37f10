/* Screen colours as a press prints them. */
#ifndef OUTPUT_INKS_H
#define OUTPUT_INKS_H

#include "base/color.h"

/* More than this does not dry on a digital press. It stays clear of 240% after rounding. */
#define INKS_MOST 2.38

/* The palest grey that such a press holds. */
#define INKS_PALEST 0.1

/* Each from 0 for none to 1 for solid. */
typedef struct {
    double cyan, magenta, yellow, black;
} Inks;

/* A colour's lightness in black ink alone. A dark one comes out solid, since a press would screen
 * it into dots that fray thin walls and small letters. One that is too pale to hold comes out as
 * the palest grey or as none. */
double inks_tint(Color color);

/* A grey takes black ink alone, never too little to hold, and no colour takes more than 240%. */
Inks inks_separate(Color color);

/* The same for a photograph, whose palest greys must fade out evenly. */
Inks inks_separate_pixel(Color color);

static inline double inks_total(Inks inks)
{
    return inks.cyan + inks.magenta + inks.yellow + inks.black;
}

#endif
