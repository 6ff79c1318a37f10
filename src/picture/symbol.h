/* An emoji or another character from an installed font, as a picture. */
#ifndef PICTURE_SYMBOL_H
#define PICTURE_SYMBOL_H

#include "page/picture.h"

/* Whether a reader sees one character, which may be made of several code points. */
bool symbol_is_one(const char *text);

/* A drawing if some font has its outline, or else the pixels of a colour font. */
Picture *symbol_create_picture(const char *text, Error *error);

#endif
