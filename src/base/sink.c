#include "base/sink.h"

#include <errno.h>
#include <glib.h>
#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/draft_file.h"
#include "base/stop.h"

struct Sink {
    SinkWriter writer; /* or NULL, for the file */
    void *context;
    DraftFile file;
    char *name; /* for messages */
    bool keeps_old;
    int failure; /* an errno value */
    size_t used;
    char buffer[1 << 16];
};

static Sink *sink_create(char *name, Error *error)
{
    Sink *sink = calloc(1, sizeof *sink);
    if (!sink) {
        g_free(name);
        error_no_memory(error);
        return NULL;
    }
    sink->name = name;
    sink->file.descriptor = -1;
    return sink;
}

Sink *sink_create_file(const char *path, Error *error)
{
    const bool standard = strcmp(path, "-") == 0;
    Sink *sink = sink_create(
        standard ? g_strdup("standard output") : g_strdup_printf("\"%s\"", path), error);
    if (!sink)
        return NULL;

    sink->failure = draft_file_open(&sink->file, path);
    if (sink_check(sink, error))
        return sink;
    sink_destroy(sink);
    return NULL;
}

Sink *sink_create_callback(SinkWriter writer, void *context, Error *error)
{
    Sink *sink = sink_create(g_strdup("the output"), error);
    if (sink) {
        sink->writer = writer;
        sink->context = context;
    }
    return sink;
}

/* Waits for a slow reader only for as long as the work is wanted. */
static bool wait_for_room(int descriptor)
{
    enum { MILLISECONDS = 200 };
    while (poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, MILLISECONDS) <= 0)
        if (stop_wanted())
            return false;
    return true;
}

/* A pipe with room takes PIPE_BUF bytes without blocking. The program that started us may also have
 * left it non-blocking. */
static int write_fully(const DraftFile *file, const char *bytes, size_t size)
{
    while (size > 0) {
        if (!file->target && !wait_for_room(file->descriptor))
            return EINTR;
        const ssize_t written =
            write(file->descriptor, bytes, file->target ? size : MIN(size, PIPE_BUF));
        if (written >= 0) {
            bytes += written;
            size -= written;
        } else if (errno != EAGAIN) {
            return errno; /* even EINTR: a signal that gets this far asks us to stop */
        }
    }
    return 0;
}

static void drain(Sink *sink)
{
    if (!sink->failure && sink->used > 0) {
        if (sink->writer)
            sink->failure = sink->writer(sink->context, sink->buffer, sink->used) ? 0 : EIO;
        else
            sink->failure = write_fully(&sink->file, sink->buffer, sink->used);
    }
    sink->used = 0;
}

void sink_write(Sink *sink, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const size_t part = MIN(size - done, sizeof sink->buffer - sink->used);
        memcpy(sink->buffer + sink->used, (const char *)bytes + done, part);
        sink->used += part;
        done += part;
        if (sink->used == sizeof sink->buffer)
            drain(sink);
    }
}

void sink_print(Sink *sink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sink_write(sink, text, strlen(text));
}

bool sink_check(const Sink *sink, Error *error)
{
    switch (sink->failure) {
    case 0:
        return true;
    case EINTR:
        return error_cancelled(error);
    case ENOENT:
    case ENOTDIR:
        return error_request(error, "cannot write %s: there is no such folder", sink->name);
    case EISDIR:
    case ENAMETOOLONG:
        return error_request(error, "cannot write %s: %s", sink->name, g_strerror(sink->failure));
    default:
        return error_system(error, "cannot write %s: %s", sink->name, g_strerror(sink->failure));
    }
}

bool sink_flush(Sink *sink, Error *error)
{
    drain(sink);
    return sink_check(sink, error);
}

bool sink_commit(Sink *sink, Error *error)
{
    drain(sink);
    if (!sink->failure)
        sink->failure = draft_file_publish(&sink->file, !sink->keeps_old);
    return sink_check(sink, error);
}

void sink_never_replace(Sink *sink)
{
    sink->keeps_old = true;
}

void sink_destroy(Sink *sink)
{
    if (!sink)
        return;
    draft_file_close(&sink->file);
    g_free(sink->name);
    free(sink);
}
