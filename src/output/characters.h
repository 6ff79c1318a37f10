/* The two characters of each maze, for a game that reads the JSON. */
#ifndef OUTPUT_CHARACTERS_H
#define OUTPUT_CHARACTERS_H

#include "output/format.h"
#include "output/json_stream.h"

/* Adds "characters" and "pictures" to the open object, unless no puzzle has any. */
bool characters_write(const Content *content, JsonStream *stream, Error *error);

#endif
