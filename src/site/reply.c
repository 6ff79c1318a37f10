#include "site/reply.h"

#include <stdlib.h>
#include <string.h>

struct Sink {
    char *bytes;
    size_t used, capacity;
    bool out_of_memory;
};

void sink_write(Sink *sink, const void *bytes, size_t size)
{
    if (sink->out_of_memory)
        return;
    if (sink->used + size > sink->capacity) {
        const size_t capacity = 2 * (sink->used + size);
        char *larger = realloc(sink->bytes, capacity);
        sink->out_of_memory = !larger;
        if (!larger)
            return;
        sink->bytes = larger;
        sink->capacity = capacity;
    }
    memcpy(sink->bytes + sink->used, bytes, size);
    sink->used += size;
}

JsonStream reply_begin(void)
{
    static Sink sink;
    sink.used = 0;
    sink.out_of_memory = false;
    JsonStream stream = {.sink = &sink};
    stream_open(&stream, NULL, '{');
    return stream;
}

const char *reply_end(JsonStream *stream)
{
    stream_close(stream, '}');
    sink_write(stream->sink, "", 1);
    return stream->sink->out_of_memory ? NULL : stream->sink->bytes;
}
