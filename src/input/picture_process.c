/* Memory is watched from outside rather than capped with setrlimit(), because librsvg leaves out
 * what it cannot allocate, and reports success. */
#include "input/picture_process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/limits.h"
#include "base/stop.h"
#include "input/picture_header.h"
#include "input/picture_spawn.h"

enum {
    WATCH_MILLISECONDS = 5,
    /* Kept back from the limits for the caller's own needs, and for what happens between looks. */
    SPARE_MILLISECONDS = 600,
    SPARE_BYTES = 50 << 20,
    LONGEST_REPLY = 4 * DECODER_MOST_PIXELS + sizeof(PicturePixels),
    NOT_RUN = 127, /* the exit status when its libraries cannot be loaded */
};

typedef struct {
    Decoder decoder;
    PictureKind kind;
    int64_t deadline, next_look; /* in microseconds */
    size_t held;                 /* bytes that we hold for it, which count towards its limit */
    bool has_hung_up;
    Error *error;
} Exchange;

static bool is_within_limits(Exchange *exchange)
{
    const int64_t now = g_get_monotonic_time();
    if (now < exchange->next_look)
        return true;
    exchange->next_look = now + WATCH_MILLISECONDS * G_TIME_SPAN_MILLISECOND;

    const char *mend = exchange->kind == PICTURE_SVG ? "save it as PNG" : "scale it down";
    if (stop_wanted_urgently()) /* or the decoder would run on unwatched */
        return error_cancelled(exchange->error);
    if (now > exchange->deadline)
        return error_request(exchange->error, "the picture was not drawn within %d seconds; %s",
                             LIMIT_PICTURE_SECONDS, mend);
    if (decoder_memory(&exchange->decoder) + exchange->held + SPARE_BYTES >
        LIMIT_PICTURE_MEGABYTES * 1000000UL)
        return error_request(exchange->error, "the picture takes over %d MB of memory to draw; %s",
                             LIMIT_PICTURE_MEGABYTES, mend);
    return true;
}

/* Sends `out`, or receives into `in`. False at a limit, and with no error if the decoder left. */
static bool transfer(Exchange *exchange, const void *out, void *in, size_t size)
{
    struct pollfd socket = {.fd = exchange->decoder.socket, .events = out ? POLLOUT : POLLIN};
    for (size_t done = 0; done < size;) {
        if (!is_within_limits(exchange))
            return false;
        if (poll(&socket, 1, WATCH_MILLISECONDS) <= 0)
            continue;
        const ssize_t count = out ? send(socket.fd, (const char *)out + done, size - done,
                                         MSG_DONTWAIT | MSG_NOSIGNAL)
                                  : recv(socket.fd, (char *)in + done, size - done, MSG_DONTWAIT);
        exchange->has_hung_up = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
        if (exchange->has_hung_up)
            return false;
        done += MAX(count, 0);
    }
    return true;
}

static bool send_request(Exchange *exchange, DecoderRequest request, GBytes *picture)
{
    request.size = g_bytes_get_size(picture);
    request.png_orientation = request.kind == PICTURE_PNG ? picture_png_orientation(picture) : 1;
    return transfer(exchange, &request, NULL, sizeof request) &&
           transfer(exchange, g_bytes_get_data(picture, NULL), NULL, request.size);
}

static GBytes *receive_reply(Exchange *exchange)
{
    DecoderReply reply;
    if (!transfer(exchange, NULL, &reply, sizeof reply))
        return NULL;
    char *content = reply.size <= LONGEST_REPLY ? g_try_malloc0(reply.size + 1) : NULL;
    if (!content) {
        picture_no_memory(exchange->error);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(content, reply.size);
    exchange->held += reply.size;
    if (!transfer(exchange, NULL, content, reply.size))
        return NULL;
    if (reply.failure == ERROR_NONE)
        return g_steal_pointer(&bytes);
    error_set(exchange->error, reply.failure == ERROR_SYSTEM ? ERROR_SYSTEM : ERROR_REQUEST, NULL,
              "%s", content);
    return NULL;
}

static bool is_memory_capped(void)
{
    struct rlimit space, data;
    return getrlimit(RLIMIT_AS, &space) == 0 && getrlimit(RLIMIT_DATA, &data) == 0 &&
           (space.rlim_cur != RLIM_INFINITY || data.rlim_cur != RLIM_INFINITY);
}

/* GLib and librsvg abort when an allocation fails, and the kernel kills when it has none left. */
static bool explain_silence(PictureKind kind, int status, Error *error)
{
    if (is_memory_capped() || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL))
        return picture_no_memory(error);
    if (WIFEXITED(status) && WEXITSTATUS(status) == NOT_RUN)
        return error_system(error, "cannot read pictures; install librsvg and gdk-pixbuf");
    return picture_refuse_damaged(kind, error);
}

GBytes *picture_process_run(const DecoderRequest *request, GBytes *picture, Error *error)
{
    if (stop_wanted()) {
        error_cancelled(error);
        return NULL;
    }
    Exchange exchange = {
        .kind = request->kind,
        .deadline = g_get_monotonic_time() + LIMIT_PICTURE_SECONDS * G_TIME_SPAN_SECOND -
                    SPARE_MILLISECONDS * G_TIME_SPAN_MILLISECOND,
        .held = g_bytes_get_size(picture),
        .error = error,
    };
    if (!decoder_start(&exchange.decoder, error))
        return NULL;
    GBytes *reply = send_request(&exchange, *request, picture) ? receive_reply(&exchange) : NULL;
    const int status = decoder_finish(&exchange.decoder, exchange.has_hung_up);
    if (exchange.has_hung_up)
        explain_silence(request->kind, status, error);
    if (reply && !picture_is_whole(request->kind, picture)) {
        g_clear_pointer(&reply, g_bytes_unref);
        picture_refuse_damaged(request->kind, error);
    }
    return reply;
}
