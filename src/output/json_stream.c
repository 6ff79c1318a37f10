#include "output/json_stream.h"

#include <string.h>

#include "base/length.h"

enum { DECIMALS = 4 };

static void begin_value(JsonStream *stream, const char *key)
{
    if (stream->needs_comma)
        sink_write(stream->sink, key ? ",\n" : ",", key ? 2 : 1);
    if (key)
        sink_print(stream->sink, "\"%s\": ", key);
    stream->needs_comma = true;
}

void stream_open(JsonStream *stream, const char *key, char bracket)
{
    begin_value(stream, key);
    sink_write(stream->sink, &bracket, 1);
    stream->needs_comma = false;
}

void stream_close(JsonStream *stream, char bracket)
{
    sink_write(stream->sink, &bracket, 1);
    stream->needs_comma = true;
}

void stream_number(JsonStream *stream, const char *key, double number)
{
    char text[32];
    const char *start = decimal_prepend(text + sizeof text, number, DECIMALS);
    begin_value(stream, key);
    sink_write(stream->sink, start, text + sizeof text - start);
}

void stream_point(JsonStream *stream, const char *key, Point point)
{
    stream_open(stream, key, '[');
    stream_number(stream, NULL, point.x);
    stream_number(stream, NULL, point.y);
    stream_close(stream, ']');
}

void stream_text(JsonStream *stream, const char *key, const char *text)
{
    begin_value(stream, key);
    if (!text) {
        sink_print(stream->sink, "null");
        return;
    }
    sink_write(stream->sink, "\"", 1);
    for (const char *c = text; *c; c++) {
        if ((unsigned char)*c < ' ' || strchr("\"\\<", *c))
            sink_print(stream->sink, "\\u%04x", (unsigned)*c);
        else
            sink_write(stream->sink, c, 1);
    }
    sink_write(stream->sink, "\"", 1);
}
