/* An HTTP request and its reply as plain data, so that only http.c knows the library. */
#ifndef SERVER_MESSAGE_H
#define SERVER_MESSAGE_H

#include <glib.h>
#include <jansson.h>

#include "server/addresses.h"
#include "server/connections.h"

#define MEDIA_TEXT(kind) "text/" kind "; charset=utf-8"

typedef enum {
    STATUS_OK = 200,
    STATUS_MOVED = 308,
    STATUS_BAD_REQUEST = 400,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_TOO_LARGE = 413,
    STATUS_FAILED = 500,
    STATUS_BUSY = 503,
} Status;

typedef struct {
    const char *key;
    const char *value; /* NULL for a key with no "=" */
} Parameter;

/* What a client asks. */
typedef struct {
    const Addresses *addresses;
    const char *method;
    const char *path; /* without the public folder, and so empty for that folder's bare name */
    const char *sent_path;
    const char *host, *origin, *fetch_site; /* headers; NULL when not sent */
    const Parameter *parameters;            /* the query, decoded and in order */
    size_t parameter_count;
    GBytes *body; /* NULL unless the method is POST */
    int socket;
    Connection *connection;
} Call;

typedef struct {
    Status status;
    const char *media_type;
    const char *policy; /* the content security policy; NULL for the one that allows nothing */
    GBytes *body;
    GPtrArray *headers; /* names and values by turns */
    size_t note_bytes;
} Reply;

bool call_was_abandoned(const Call *call);

void reply_init(Reply *reply);
void reply_clear(Reply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)

/* Takes over `body`. */
void reply_succeed(Reply *reply, const char *media_type, GBytes *body);

/* Takes over `root`, which is NULL if memory ran out. */
bool reply_json(Reply *reply, json_t *root, Error *error);

/* Each is false, like error_request(). */
bool reply_refuse(Reply *reply, Status status, const char *format, ...) PRINTF_LIKE(3);
bool reply_busy(Reply *reply);
bool reply_error(Reply *reply, const Error *error);

/* For a value of the program's own making. */
void reply_add_header(Reply *reply, const char *name, const char *format, ...) PRINTF_LIKE(3);

/* For any text: it is percent-encoded, commas too, because clients join headers with them. It is
 * left out if the headers would grow past what clients accept. */
void reply_add_note(Reply *reply, const char *name, const char *text);

#endif
