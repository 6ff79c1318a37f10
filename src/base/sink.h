/* Where output goes. A file appears whole, when its sink is committed, or not at all. */
#ifndef BASE_SINK_H
#define BASE_SINK_H

#include <stddef.h>

#include "base/error.h"

typedef struct Sink Sink;

/* Returns false if it could not take the bytes. */
typedef bool (*SinkWriter)(void *context, const void *bytes, size_t size);

/* "-" is standard output. */
Sink *sink_create_file(const char *path, Error *error);
Sink *sink_create_callback(SinkWriter writer, void *context, Error *error);

/* A failure sticks, so a writer can ask just once, with sink_check(). */
void sink_write(Sink *sink, const void *bytes, size_t size);
void sink_print(Sink *sink, const char *format, ...) PRINTF_LIKE(2);
bool sink_check(const Sink *sink, Error *error);

/* Hands over every byte, so that only naming the file is left to do. */
bool sink_flush(Sink *sink, Error *error);

/* Flushes, and puts the file in place of any older one. */
bool sink_commit(Sink *sink, Error *error);

/* Makes committing fail if a file of that name has appeared. */
void sink_never_replace(Sink *sink);

/* Drops a file that was not committed. */
void sink_destroy(Sink *sink);

#endif
