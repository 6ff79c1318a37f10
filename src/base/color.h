/* Colours, as people write them. */
#ifndef BASE_COLOR_H
#define BASE_COLOR_H

#include <stdint.h>

#include "base/error.h"

/* 0xRRGGBB, in sRGB. */
typedef uint32_t Color;

enum { COLOR_BLACK = 0x000000, COLOR_WHITE = 0xffffff };

typedef struct {
    double red, green, blue; /* 0 to 1 */
} Rgb;

/* A name such as "navy", "#36c" or "#3366cc". */
bool color_parse(const char *text, Color *color, Error *error);

Rgb color_split(Color color);

/* As a grey, from 0 for black to 1 for white. */
double color_lightness(Color color);

/* `share` of the way from one colour to the other. */
Color color_mix(Color from, Color to, double share);

#endif
