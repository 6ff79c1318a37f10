#include "output/json_stream.h"

#include <stdio.h>
#include <string.h>

#include "base/decimal.h"

enum { DECIMALS = 4 };

static void put(JsonStream *stream, const char *text)
{
    sink_write(stream->sink, text, strlen(text));
}

static void begin_value(JsonStream *stream, const char *key)
{
    if (stream->needs_comma)
        sink_write(stream->sink, key ? ",\n" : ",", key ? 2 : 1);
    if (key) {
        put(stream, "\"");
        put(stream, key);
        put(stream, "\": ");
    }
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
        put(stream, "null");
        return;
    }
    sink_write(stream->sink, "\"", 1);
    for (const char *c = text; *c; c++) {
        char spelling[sizeof "\\u0000"] = {*c};
        if ((unsigned char)*c < ' ' || strchr("\"\\<", *c))
            snprintf(spelling, sizeof spelling, "\\u%04x", (unsigned char)*c);
        put(stream, spelling);
    }
    sink_write(stream->sink, "\"", 1);
}
