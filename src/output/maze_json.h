/* The members of one maze's JSON object. The site's engine writes them too, so this and
 * json_stream.c use nothing but the C library and sink_write(). */
#ifndef OUTPUT_MAZE_JSON_H
#define OUTPUT_MAZE_JSON_H

#include "maze/route.h"
#include "output/json_stream.h"

void maze_json_write_recipe(JsonStream *stream, const Recipe *recipe);

/* `instruction` is that of a lesson, or NULL. */
bool maze_json_write_maze(JsonStream *stream, const Maze *maze, const Route *solution,
                          const char *instruction, Error *error);

#endif
