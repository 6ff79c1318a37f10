#include "server/server.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/launch.h"
#include "server/http.h"
#include "server/routes.h"

/* After a signal: for work to be finished, and then for the last replies to be read. */
static const GTimeSpan TIME_TO_FINISH = 3 * G_TIME_SPAN_SECOND;
static const GTimeSpan TIME_TO_SEND = 3 * G_TIME_SPAN_SECOND;

static void handle(void *shop, const Call *call, Reply *reply)
{
    routes_answer(call, shop, reply);
}

static GLogWriterOutput log_without_message(GLogLevelFlags level, const GLogField *fields,
                                            gsize count, G_GNUC_UNUSED void *context)
{
    const char *library = "a library";
    for (gsize i = 0; i < count; i++)
        if (g_str_equal(fields[i].key, "GLIB_DOMAIN") && fields[i].length < 0)
            library = fields[i].value;
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING))
        fprintf(stderr, "mazepress: %s reported a fault; the command would say which\n", library);
    return G_LOG_WRITER_HANDLED;
}

/* Pango's warnings can quote the text that it was setting, and a core dump would hold rosters.
 * Where dumps are piped to a program, Linux ignores every limit but that of one byte. */
static void keep_names_in_memory(void)
{
    g_log_set_writer_func(log_without_message, NULL, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){1, 1});
}

static void open_browser(const char *url, const Reporter *reporter)
{
    Error error;
    if (!launch_viewer(url, &error))
        report_warning(reporter, "%s", error.message);
}

static void announce(const Addresses *addresses, const char *local_url, bool quiet)
{
    printf("%s\n", local_url);
    fflush(stdout);
    if (quiet)
        return;
    fprintf(stderr, "Open %s in a browser. Ctrl+C stops the server.\n",
            addresses->url ? addresses->url : "that address");
    if (!g_inet_address_get_is_loopback(addresses->listen))
        fputs("Other machines can connect, with no password or encryption but a proxy's.\n",
              stderr);
}

/* Threads that start after this inherit the mask, so only sigwait() ever sees the signals. */
static sigset_t block_stop_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

/* Work that is not finished in time ends with a status that tells a proxy to try another server. */
static void close_shop(Shop *shop, Http *http, GTimeSpan time_to_finish)
{
    http_drain(http, time_to_finish);
    shop->is_closed = true;
    http_drain(http, TIME_TO_SEND);
    http_destroy(http);
    plans_clear(&shop->plans);
}

bool server_run(const Request *request, Error *error)
{
    const Options *options = request->options;
    Shop shop = {0};
    g_auto(Addresses) addresses = {0};
    g_autoptr(Http) http =
        addresses_read(&addresses, options, error) ? http_create(&addresses, error) : NULL;
    if (!http)
        return false;
    g_autofree char *local_url = addresses_local_url(&addresses);

    /* First, or the browser would inherit the mask too. */
    if (options_flag(options, OPTION_OPEN))
        open_browser(addresses.url ? addresses.url : local_url, request->reporter);
    const sigset_t stop_signals = block_stop_signals();
    keep_names_in_memory();
    if (!http_start(http, handle, &shop, error))
        return false;
    announce(&addresses, local_url, options_flag(options, OPTION_QUIET));

    int received = 0;
    sigwait(&stop_signals, &received);
    close_shop(&shop, g_steal_pointer(&http), received == SIGTERM ? TIME_TO_FINISH : 0);
    return true;
}
