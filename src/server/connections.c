#include "server/connections.h"

#include <sys/socket.h>

#include "server/caps.h"

typedef struct {
    char *name;
    unsigned connections, working;
    size_t bytes;
} Client;

/* In the order in which they are given up. */
typedef enum { IDLE, TRANSFERRING, WORKING } Activity;

struct Connection {
    Connections *all;
    Client *client;
    int socket;
    Activity activity;
    size_t bytes;
};

struct Connections {
    GMutex lock;
    GCond request_ended;
    GQueue open;         /* without those that were hung up on; the longest unused first */
    GHashTable *clients; /* by name */
};

#define LOCK(connections)                                                                          \
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&(connections)->lock)

Connections *connections_create(void)
{
    Connections *connections = g_new0(Connections, 1);
    g_mutex_init(&connections->lock);
    g_cond_init(&connections->request_ended);
    connections->clients = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return connections;
}

void connections_destroy(Connections *connections)
{
    g_hash_table_unref(connections->clients);
    g_cond_clear(&connections->request_ended);
    g_mutex_clear(&connections->lock);
    g_free(connections);
}

static bool is_at_rest(const Connections *connections)
{
    for (const GList *link = connections->open.head; link; link = link->next)
        if (((const Connection *)link->data)->activity != IDLE)
            return false;
    return true;
}

void connections_await_rest(Connections *connections, GTimeSpan patience)
{
    const gint64 deadline = g_get_monotonic_time() + patience;
    LOCK(connections);
    while (!is_at_rest(connections) &&
           g_cond_wait_until(&connections->request_ended, &connections->lock, deadline))
        continue;
}

static void join_client(Connection *connection, const char *name)
{
    GHashTable *clients = connection->all->clients;
    Client *client = g_hash_table_lookup(clients, name);
    if (!client) {
        client = g_new0(Client, 1);
        client->name = g_strdup(name);
        g_hash_table_insert(clients, client->name, client);
    }
    client->connections++;
    connection->client = client;
}

static void leave_client(const Connection *connection)
{
    if (--connection->client->connections == 0)
        g_hash_table_remove(connection->all->clients, connection->client->name);
}

static bool goes_before(const Connection *one, const Connection *other)
{
    if (one->client->connections != other->client->connections)
        return one->client->connections > other->client->connections;
    return one->activity < other->activity;
}

/* The connection's own thread then finds it closed, and has it removed. */
static void make_room(Connections *connections, Connection *newcomer)
{
    Connection *loser = newcomer;
    for (const GList *link = connections->open.tail; link; link = link->prev) {
        Connection *older = link->data;
        if (older->activity != WORKING && !goes_before(loser, older))
            loser = older;
    }
    g_queue_remove(&connections->open, loser);
    shutdown(loser->socket, SHUT_RDWR);
}

Connection *connections_add(Connections *connections, int socket, const char *client)
{
    Connection *connection = g_new(Connection, 1);
    *connection = (Connection){.all = connections, .socket = socket};
    LOCK(connections);
    join_client(connection, client);
    g_queue_push_tail(&connections->open, connection);
    if (connections->open.length > CAP_CONNECTIONS)
        make_room(connections, connection);
    return connection;
}

void connection_remove(Connection *connection)
{
    LOCK(connection->all);
    g_queue_remove(&connection->all->open, connection);
    leave_client(connection);
    g_free(connection);
}

void connection_begin_request(Connection *connection, const char *client)
{
    LOCK(connection->all);
    leave_client(connection);
    join_client(connection, client);
    connection->activity = TRANSFERRING;
    if (g_queue_remove(&connection->all->open, connection))
        g_queue_push_tail(&connection->all->open, connection);
}

void connection_end_request(Connection *connection)
{
    LOCK(connection->all);
    connection->client->bytes -= connection->bytes;
    connection->bytes = 0;
    connection->activity = IDLE;
    g_cond_broadcast(&connection->all->request_ended);
}

bool connection_hold(Connection *connection, size_t bytes)
{
    LOCK(connection->all);
    if (bytes > CAP_CLIENT_BYTES - connection->client->bytes)
        return false;
    connection->client->bytes += bytes;
    connection->bytes += bytes;
    return true;
}

bool connection_begin_work(Connection *connection)
{
    LOCK(connection->all);
    if (connection->client->working == CAP_CLIENT_REQUESTS)
        return false;
    connection->client->working++;
    connection->activity = WORKING;
    return true;
}

void connection_end_work(Connection *connection)
{
    LOCK(connection->all);
    connection->client->working--;
    connection->activity = TRANSFERRING;
}

const void *connection_client(const Connection *connection)
{
    return connection->client;
}
