/* All the calls to libmicrohttpd. */
#include "server/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

#include "server/caps.h"
#include "server/guard.h"

/* Holds a request's address and headers, and the reply's headers. */
enum { CONNECTION_BYTES = 64 << 10 };

struct Http {
    int listener; /* the daemon's, once there is one */
    unsigned port;
    struct MHD_Daemon *daemon;
    HttpHandler handler;
    void *context;
};

/* A request's body, as it arrives. */
typedef struct {
    GByteArray *bytes;
    bool overflowed;
} Upload;

static void release_bytes(void *bytes)
{
    g_bytes_unref(bytes);
}

static void add_headers(struct MHD_Response *response, const Reply *reply)
{
    MHD_add_response_header(response, "Content-Type", reply->media_type);
    MHD_add_response_header(response, "Content-Security-Policy",
                            reply->policy ? reply->policy : POLICY_NOTHING);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    MHD_add_response_header(response, "Referrer-Policy", "same-origin");
    MHD_add_response_header(response, "Cache-Control", "no-store");
    for (guint i = 0; i < reply->headers->len; i += 2)
        MHD_add_response_header(response, reply->headers->pdata[i], reply->headers->pdata[i + 1]);
}

static enum MHD_Result send_reply(struct MHD_Connection *connection, const Reply *reply)
{
    size_t size;
    const void *bytes = g_bytes_get_data(reply->body, &size);
    struct MHD_Response *response = MHD_create_response_from_buffer_with_free_callback_cls(
        size, (void *)bytes, release_bytes, reply->body);
    if (!response)
        return MHD_NO;
    g_bytes_ref(reply->body);

    add_headers(response, reply);
    const enum MHD_Result queued = MHD_queue_response(connection, reply->status, response);
    MHD_destroy_response(response);
    return queued;
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static bool refuse_body(Reply *reply)
{
    return reply_refuse(reply, STATUS_TOO_LARGE,
                        "the server takes files of up to %d MiB; use the mazepress command instead",
                        CAP_BODY_BYTES / MEBIBYTE);
}

/* Judges a request by its headers, before any of its body is read. */
static bool admit(struct MHD_Connection *connection, const Call *call, Reply *reply)
{
    const char *length = header(connection, "Content-Length");
    if (!guard_admit(call, reply))
        return false;
    return !length || g_ascii_strtoull(length, NULL, 10) <= CAP_BODY_BYTES || refuse_body(reply);
}

static void upload_append(Upload *upload, const char *bytes, size_t size)
{
    upload->overflowed |= upload->bytes->len + size > CAP_BODY_BYTES;
    if (!upload->overflowed)
        g_byte_array_append(upload->bytes, (const guint8 *)bytes, size);
}

/* Stops at a %00, which would silently cut a string short. */
static enum MHD_Result add_parameter(void *parameters, G_GNUC_UNUSED enum MHD_ValueKind kind,
                                     const char *key, size_t key_size, const char *value,
                                     size_t value_size)
{
    if (strlen(key) != key_size || (value && strlen(value) != value_size))
        return MHD_NO;
    g_array_append_vals(parameters, &(Parameter){key, value}, 1);
    return MHD_YES;
}

static void answer(const Http *http, struct MHD_Connection *connection, Call call,
                   const Upload *upload, Reply *reply)
{
    g_autoptr(GArray) parameters = g_array_new(false, false, sizeof(Parameter));
    const int visited =
        MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add_parameter, parameters);
    g_autoptr(GBytes) body = g_bytes_new(upload->bytes->data, upload->bytes->len);

    call.parameters = (const Parameter *)parameters->data;
    call.parameter_count = parameters->len;
    call.body = g_str_equal(call.method, "POST") ? body : NULL;
    call.socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;

    if (upload->overflowed)
        refuse_body(reply);
    else if (visited > (int)parameters->len)
        reply_refuse(reply, STATUS_BAD_REQUEST, "the query holds %%00, which is not text");
    else
        http->handler(http->context, &call, reply);
}

/* Called for a request's headers, then for each piece of its body, then once more. */
static enum MHD_Result on_request(void *http, struct MHD_Connection *connection, const char *path,
                                  const char *method, G_GNUC_UNUSED const char *version,
                                  const char *piece, size_t *piece_size, void **upload)
{
    if (*piece_size) {
        upload_append(*upload, piece, *piece_size);
        *piece_size = 0;
        return MHD_YES;
    }

    const Call call = {.method = method,
                       .path = path,
                       .host = header(connection, "Host"),
                       .origin = header(connection, "Origin"),
                       .fetch_site = header(connection, "Sec-Fetch-Site")};
    g_auto(Reply) reply;
    reply_init(&reply);
    if (*upload) {
        answer(http, connection, call, *upload, &reply);
    } else if (admit(connection, &call, &reply)) {
        *upload = g_memdup2(&(Upload){.bytes = g_byte_array_new()}, sizeof(Upload));
        return MHD_YES;
    }
    return send_reply(connection, &reply);
}

static void on_completed(G_GNUC_UNUSED void *context,
                         G_GNUC_UNUSED struct MHD_Connection *connection, void **state,
                         G_GNUC_UNUSED enum MHD_RequestTerminationCode reason)
{
    g_autofree Upload *upload = g_steal_pointer(state);
    if (upload)
        g_byte_array_unref(upload->bytes);
}

/* The daemon could do this itself, but would not say why it failed. */
static bool listen_on_loopback(Http *http)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(http->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    http->listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (http->listener < 0 ||
        setsockopt(http->listener, SOL_SOCKET, SO_REUSEADDR, &(int){true}, sizeof(int)) ||
        bind(http->listener, (struct sockaddr *)&address, size) ||
        listen(http->listener, SOMAXCONN) ||
        getsockname(http->listener, (struct sockaddr *)&address, &size))
        return false;
    http->port = ntohs(address.sin_port);
    return true;
}

Http *http_create(unsigned port, Error *error)
{
    Http *http = g_new0(Http, 1);
    http->port = port;
    if (listen_on_loopback(http))
        return http;

    if (errno == EADDRINUSE)
        error_system(error,
                     "port %u is in use; if mazepress is serving already, open "
                     "http://127.0.0.1:%u/, or else choose another --port",
                     port, port);
    else
        error_system(error, "cannot listen on port %u: %s; choose another --port", port,
                     g_strerror(errno));
    http_destroy(http);
    return NULL;
}

unsigned http_port(const Http *http)
{
    return http->port;
}

bool http_start(Http *http, HttpHandler handler, void *context, Error *error)
{
    struct MHD_OptionItem settings[] = {
        {MHD_OPTION_LISTEN_SOCKET, http->listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, CAP_CONNECTIONS, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, CAP_IDLE_SECONDS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    http->handler = handler;
    http->context = context;
    http->daemon =
        MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
                         0, NULL, NULL, on_request, http, MHD_OPTION_ARRAY, settings,
                         MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_END);
    if (!http->daemon)
        return error_system(error, "cannot start the server: %s", g_strerror(errno));
    return true;
}

void http_destroy(Http *http)
{
    if (http->daemon)
        MHD_stop_daemon(http->daemon);
    else if (http->listener >= 0)
        close(http->listener);
    g_free(http);
}
