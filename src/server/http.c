/* All the calls to libmicrohttpd. */
#include "server/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "server/caps.h"
#include "server/guard.h"
#include "server/listener.h"

/* Holds a request's address and headers, and the reply's headers. */
enum { CONNECTION_BYTES = 64 << 10 };

/* Connections that were hung up on count until their threads have ended. */
enum { MOST_SOCKETS = 3 * CAP_CONNECTIONS };

struct Http {
    const Addresses *addresses;
    int listener; /* the daemon's, while it runs and is not draining */
    struct MHD_Daemon *daemon;
    Connections *connections;
    atomic_bool is_draining;
    HttpHandler handler;
    void *context;
};

/* A request's body, as it arrives. */
typedef struct {
    GByteArray *bytes;
    uint64_t size; /* with what was not kept */
    bool is_over_share;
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

static void upload_append(Upload *upload, Connection *connection, const char *bytes, size_t size)
{
    upload->size += size;
    if (upload->size > CAP_BODY_BYTES || upload->is_over_share)
        return;
    upload->is_over_share = !connection_hold(connection, size);
    if (!upload->is_over_share)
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

static void work(const Http *http, const Call *call, Reply *reply)
{
    if (!connection_begin_work(call->connection)) {
        reply_busy(reply);
        return;
    }
    http->handler(http->context, call, reply);
    connection_end_work(call->connection);
    if (!connection_hold(call->connection, g_bytes_get_size(reply->body))) {
        g_ptr_array_set_size(reply->headers, 0);
        reply_busy(reply);
    }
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

    if (upload->size > CAP_BODY_BYTES)
        refuse_body(reply);
    else if (upload->is_over_share)
        reply_busy(reply);
    else if (visited > (int)parameters->len)
        reply_refuse(reply, STATUS_BAD_REQUEST, "the query holds %%00, which is not text");
    else
        work(http, &call, reply);
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static Connection *record_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* A proxy may add a header of its own after the client's. */
static enum MHD_Result keep_forwarded(void *last, G_GNUC_UNUSED enum MHD_ValueKind kind,
                                      const char *key, const char *value)
{
    if (g_ascii_strcasecmp(key, "X-Forwarded-For") == 0)
        *(const char **)last = value;
    return MHD_YES;
}

static char *name_client(const Http *http, struct MHD_Connection *connection)
{
    const char *forwarded = NULL;
    MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_forwarded, &forwarded);
    g_autoptr(GInetAddress) peer = socket_peer_address(socket_of(connection));
    return peer ? addresses_name_client(http->addresses, peer, forwarded) : g_strdup("");
}

static Call read_call(const Http *http, struct MHD_Connection *connection, const char *method,
                      const char *path)
{
    const char *inner_path = addresses_within_folder(http->addresses, path);
    return (Call){.addresses = http->addresses,
                  .method = method,
                  .path = inner_path ? inner_path : path,
                  .sent_path = path,
                  .host = header(connection, "Host"),
                  .origin = header(connection, "Origin"),
                  .fetch_site = header(connection, "Sec-Fetch-Site"),
                  .socket = socket_of(connection),
                  .connection = record_of(connection)};
}

/* Called for a request's headers, then for each piece of its body, then once more. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method,
                                  G_GNUC_UNUSED const char *version, const char *piece,
                                  size_t *piece_size, void **upload)
{
    Http *http = context;
    if (*piece_size) {
        upload_append(*upload, record_of(connection), piece, *piece_size);
        *piece_size = 0;
        return MHD_YES;
    }

    const Call call = read_call(http, connection, method, path);
    g_auto(Reply) reply;
    reply_init(&reply);
    if (*upload) {
        answer(http, connection, call, *upload, &reply);
    } else {
        g_autofree char *client = name_client(http, connection);
        connection_begin_request(call.connection, client);
        *upload = g_memdup2(&(Upload){.bytes = g_byte_array_new()}, sizeof(Upload));
        if (admit(connection, &call, &reply))
            return MHD_YES;
    }
    if (http->is_draining)
        reply_add_header(&reply, "Connection", "close");
    return send_reply(connection, &reply);
}

static void on_completed(G_GNUC_UNUSED void *context, struct MHD_Connection *connection,
                         void **state, G_GNUC_UNUSED enum MHD_RequestTerminationCode reason)
{
    g_autofree Upload *upload = g_steal_pointer(state);
    if (upload)
        g_byte_array_unref(upload->bytes);
    connection_end_request(record_of(connection));
}

static void on_connection(void *context, struct MHD_Connection *connection, void **record,
                          enum MHD_ConnectionNotificationCode event)
{
    const Http *http = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        g_autofree char *client = name_client(http, connection);
        *record = connections_add(http->connections, socket_of(connection), client);
    } else {
        connection_remove(*record);
    }
}

Http *http_create(Addresses *addresses, Error *error)
{
    const int listener = listener_open(addresses, error);
    if (listener < 0)
        return NULL;
    Http *http = g_new(Http, 1);
    *http = (Http){addresses, listener, .connections = connections_create()};
    return http;
}

bool http_start(Http *http, HttpHandler handler, void *context, Error *error)
{
    struct MHD_OptionItem settings[] = {
        {MHD_OPTION_LISTEN_SOCKET, http->listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, MOST_SOCKETS, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, CAP_IDLE_SECONDS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    http->handler = handler;
    http->context = context;
    http->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, http, MHD_OPTION_ARRAY, settings, MHD_OPTION_NOTIFY_COMPLETED, on_completed,
        NULL, MHD_OPTION_NOTIFY_CONNECTION, on_connection, http, MHD_OPTION_END);
    if (!http->daemon)
        return error_system(error, "cannot start the server: %s", g_strerror(errno));
    return true;
}

void http_drain(Http *http, GTimeSpan patience)
{
    /* The socket may not be closed while the daemon runs, but it can be made to refuse. */
    if (!atomic_exchange(&http->is_draining, true)) {
        MHD_quiesce_daemon(http->daemon);
        shutdown(http->listener, SHUT_RDWR);
    }
    connections_await_rest(http->connections, patience);
}

void http_destroy(Http *http)
{
    if (http->daemon)
        MHD_stop_daemon(http->daemon);
    if (!http->daemon || http->is_draining)
        close(http->listener);
    connections_destroy(http->connections);
    g_free(http);
}
