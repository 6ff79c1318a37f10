/* PDF for a printing press, written by libharu: grey or CMYK, with no transparency, fonts, links
 * or bookmarks, and identified as PDF/X-1a. */
#ifndef OUTPUT_PRESS_H
#define OUTPUT_PRESS_H

#include "output/format.h"

/* Not among `formats`: it takes the place of format_pdf. */
extern const Format format_press;

/* Refuses, by name, a character that has no outline to print: a colour emoji. */
bool press_check_text(const SetText *set, Error *error);

#endif
