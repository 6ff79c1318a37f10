/* Turns the pages of a book as the studio does, and prints one more row of the benchmark's table.
 *
 * usage: paging MAZEPRESS [PART OF A JOB'S NAME] */
#include <gio/gio.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define NAME "a further page / the first"

enum { BOOKS = 3, PAGE_STEP = 15, LAST_PAGE = 130 };

static const double TARGET = 0.1;

typedef struct {
    char *address;
    clockid_t cpu;
} Server;

static double seconds_used(const Server *server)
{
    struct timespec used;
    clock_gettime(server->cpu, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

/* The server's CPU time. */
static double time_page(const Server *server, int seed, int page)
{
    g_autofree char *request = g_strdup_printf(
        "GET /book.svg?starter=adults&seed=%d&pages=%d HTTP/1.0\r\nHost: localhost\r\n\r\n", seed,
        page);
    const double before = seconds_used(server);
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_enable_proxy(client, false);
    g_autoptr(GSocketConnection) connection =
        g_socket_client_connect_to_uri(client, server->address, 0, NULL, NULL);
    GIOStream *stream = G_IO_STREAM(connection);
    g_output_stream_write_all(g_io_stream_get_output_stream(stream), request, strlen(request), NULL,
                              NULL, NULL);
    GInputStream *reply = g_io_stream_get_input_stream(stream);
    char status[sizeof "HTTP/1.1 200"] = "";
    g_input_stream_read_all(reply, status, sizeof status - 1, NULL, NULL, NULL);
    if (!g_str_has_suffix(status, "200"))
        g_error("failed: %s", request);
    while (g_input_stream_skip(reply, 1 << 16, NULL, NULL) > 0)
        continue;
    return seconds_used(server) - before;
}

static void measure(const Server *server)
{
    double first = G_MAXDOUBLE, further = G_MAXDOUBLE;
    for (int seed = 1; seed <= BOOKS; seed++) {
        const double opening = time_page(server, seed, 1);
        first = MIN(first, opening);
        double sum = 0;
        int count = 0;
        for (int page = 2; page <= LAST_PAGE; page += PAGE_STEP, count++)
            sum += time_page(server, seed, page);
        further = MIN(further, sum / count);
    }
    printf("%-28s %-8s %8.1f %9.1f %6.2f %6g%s\n", NAME, "CPU ms", further * 1e3, first * 1e3,
           further / first, TARGET, further / first > TARGET ? "  MISSED" : "");
}

int main(int count, char **words)
{
    if (count < 2 || !strstr(NAME, count > 2 ? words[2] : ""))
        return count < 2 ? 2 : 0;
    g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                                                      words[1], "serve", "--port=0", "-q", NULL);
    g_autoptr(GDataInputStream) lines =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    Server server = {.address = g_data_input_stream_read_line(lines, NULL, NULL, NULL)};
    const char *id = g_subprocess_get_identifier(process);
    clock_getcpuclockid((pid_t)g_ascii_strtoll(id, NULL, 10), &server.cpu);
    measure(&server);
    g_subprocess_send_signal(process, SIGTERM);
    g_free(server.address);
    return !g_subprocess_wait(process, NULL, NULL);
}
