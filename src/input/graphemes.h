/* Text as the letters that a reader sees, each of which may be several characters. */
#ifndef INPUT_GRAPHEMES_H
#define INPUT_GRAPHEMES_H

#include <glib.h>

/* Free with g_strfreev(). */
GStrv graphemes_split(const char *text);

#endif
