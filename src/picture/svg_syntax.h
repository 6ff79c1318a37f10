/* The numbers and transforms in SVG's attributes. */
#ifndef PICTURE_SVG_SYNTAX_H
#define PICTURE_SVG_SYNTAX_H

#include "base/transform.h"

/* Moves `text` past spaces and commas, and gives the character that follows. */
char svg_peek(const char **text);

/* Reads this many numbers and moves `text` on. */
bool svg_scan_numbers(const char **text, double *numbers, int count);

/* The whole of `text` must be this many numbers, with no units. */
bool svg_parse_numbers(const char *text, double *numbers, int count);

/* A list such as "translate(3 4) rotate(20)". Skews are refused. */
bool svg_parse_transform(const char *text, Transform *transform);

#endif
