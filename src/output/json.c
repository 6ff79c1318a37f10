#include "output/json.h"

#include "output/characters.h"
#include "output/maze_json.h"
#include "output/solved.h"

enum { JSON_FORMAT_VERSION = 1 };

static void write_captions(JsonStream *stream, const Puzzle *puzzle)
{
    stream_number(stream, "number", puzzle->number);
    if (puzzle->date != DATE_NONE) {
        char date[DATE_ISO_SIZE];
        date_format_iso(puzzle->date, date);
        stream_text(stream, "date", date);
    }
    if (puzzle->name)
        stream_text(stream, "name", puzzle->name);
    if (puzzle->group)
        stream_text(stream, "group", puzzle->group);
    if (puzzle->chapter)
        stream_text(stream, "chapter", puzzle->chapter);
    if (puzzle->page)
        stream_number(stream, "page", puzzle->page);
    if (puzzle->answer_page)
        stream_number(stream, "answer_page", puzzle->answer_page);
}

static bool write_maze(const Content *content, const Solved *solved, Sink *sink, Error *error)
{
    (void)content;
    JsonStream *stream = &(JsonStream){sink, solved->index > 0};
    stream_open(stream, NULL, '{');
    maze_json_write_recipe(stream, &solved->maze->recipe);
    write_captions(stream, solved->puzzle);
    if (!maze_json_write_maze(stream, solved->maze, &solved->solution, solved->puzzle->instruction,
                              error))
        return false;
    stream_close(stream, '}');
    return true;
}

bool json_write(const Content *content, Sink *sink, Error *error)
{
    sink_print(sink, "{\"format\": %d, \"mazes\": [", JSON_FORMAT_VERSION);
    if (!solved_write_each(content, write_maze, sink, error))
        return false;
    sink_print(sink, "]");
    if (!characters_write(content, &(JsonStream){sink, true}, error))
        return false;
    sink_print(sink, "}\n");
    return true;
}

const Format format_json = {"json", "application/json", HOLDS_MAZES, json_write};
