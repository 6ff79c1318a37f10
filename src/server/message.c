#include "server/message.h"

#include <poll.h>
#include <string.h>

enum { MOST_NOTE_BYTES = 8 << 10, HEADER_PUNCTUATION_BYTES = 4 };

bool call_was_abandoned(const Call *call)
{
    struct pollfd client = {.fd = call->socket, .events = POLLRDHUP};
    return poll(&client, 1, 0) > 0;
}

void reply_init(Reply *reply)
{
    *reply = (Reply){.headers = g_ptr_array_new_with_free_func(g_free)};
}

void reply_clear(Reply *reply)
{
    g_bytes_unref(reply->body);
    g_ptr_array_unref(reply->headers);
}

void reply_succeed(Reply *reply, const char *media_type, GBytes *body)
{
    g_bytes_unref(reply->body);
    reply->status = STATUS_OK;
    reply->media_type = media_type;
    reply->body = body;
}

bool reply_json(Reply *reply, json_t *root, Error *error)
{
    char *text = json_dumps(root, JSON_COMPACT);
    json_decref(root);
    if (!text)
        return error_no_memory(error);
    reply_succeed(reply, "application/json",
                  g_bytes_new_with_free_func(text, strlen(text), free, text));
    return true;
}

bool reply_refuse(Reply *reply, Status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    char *line = g_strconcat(message, "\n", NULL);
    reply_succeed(reply, MEDIA_TEXT("plain"), g_bytes_new_take(line, strlen(line)));
    reply->status = status;
    return false;
}

bool reply_busy(Reply *reply)
{
    reply_add_header(reply, "Retry-After", "1");
    return reply_refuse(reply, STATUS_BUSY, "the server is busy; try again in a moment");
}

bool reply_error(Reply *reply, const Error *error)
{
    static const Status statuses[] = {
        [ERROR_NONE] = STATUS_FAILED,
        [ERROR_SYSTEM] = STATUS_FAILED,
        [ERROR_REQUEST] = STATUS_BAD_REQUEST,
    };
    if (error->kind == ERROR_CANCELLED)
        return reply_busy(reply);
    if (error->option)
        reply_add_header(reply, "Mazepress-Option", "%s", error->option);
    return reply_refuse(reply, statuses[error->kind], "%s", error->message);
}

void reply_add_header(Reply *reply, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(reply->headers, g_strdup(name));
    g_ptr_array_add(reply->headers, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void reply_add_note(Reply *reply, const char *name, const char *text)
{
    g_autofree char *encoded = g_uri_escape_string(text, NULL, false);
    const size_t bytes = strlen(name) + strlen(encoded) + HEADER_PUNCTUATION_BYTES;
    if (!*encoded || reply->note_bytes + bytes > MOST_NOTE_BYTES)
        return;
    reply->note_bytes += bytes;
    reply_add_header(reply, name, "%s", encoded);
}
