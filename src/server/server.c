#include "server/server.h"

#include <signal.h>
#include <stdio.h>

#include "base/launch.h"
#include "server/http.h"
#include "server/routes.h"

static void handle(void *shop, const Call *call, Reply *reply)
{
    routes_answer(call, shop, reply);
}

static void open_browser(const char *address, const Reporter *reporter)
{
    Error error;
    if (!launch_viewer(address, &error))
        report_warning(reporter, "%s", error.message);
}

static void announce(const char *address, bool quiet)
{
    printf("%s\n", address);
    fflush(stdout);
    if (!quiet)
        fputs("Open that address in a browser. Ctrl+C stops the server.\n", stderr);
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

bool server_run(const Request *request, Error *error)
{
    const Options *options = request->options;
    Shop shop = {0};
    g_autoptr(Http) http = http_create(options_number(options, OPTION_PORT), error);
    if (!http)
        return false;
    g_autofree char *address = g_strdup_printf("http://127.0.0.1:%u/", http_port(http));

    /* First, or the browser would inherit the mask too. */
    if (options_flag(options, OPTION_OPEN))
        open_browser(address, request->reporter);
    const sigset_t stop_signals = block_stop_signals();
    if (!http_start(http, handle, &shop, error))
        return false;
    announce(address, options_flag(options, OPTION_QUIET));

    int received;
    sigwait(&stop_signals, &received);
    http_destroy(g_steal_pointer(&http));
    plans_clear(&shop.plans);
    return true;
}
