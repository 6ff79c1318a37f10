/* Mazes as JSON, for the json format and for the game's page. */
#ifndef OUTPUT_JSON_H
#define OUTPUT_JSON_H

#include "output/format.h"

/* Never writes a "<", so the result can stand in an HTML script element. */
bool json_write(const Content *content, Sink *sink, Error *error);

#endif
