/* Writes JSON as it goes: a tree of four million cells would not fit in memory. */
#ifndef OUTPUT_JSON_STREAM_H
#define OUTPUT_JSON_STREAM_H

#include "base/geometry.h"
#include "base/sink.h"

typedef struct {
    Sink *sink;
    bool needs_comma;
} JsonStream;

/* `key` is NULL inside an array. `bracket` is one of {, [, ] and }. */
void stream_open(JsonStream *stream, const char *key, char bracket);
void stream_close(JsonStream *stream, char bracket);

/* To four decimals, whatever the locale. */
void stream_number(JsonStream *stream, const char *key, double number);
void stream_point(JsonStream *stream, const char *key, Point point);

/* NULL text is null. A "<" is escaped. */
void stream_text(JsonStream *stream, const char *key, const char *text);

#endif
