#include "terminal/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "game/store.h"
#include "terminal/menu.h"
#include "terminal/opening.h"
#include "terminal/scores.h"
#include "terminal/screen.h"

/* A failure ends a game begun from the command line, but from the menu it only leads back. */
static bool play(Session *session, const Opening *opening, Error *error)
{
    const Next next = opening_play(session, opening, error);
    if (next == NEXT_MENU)
        menu_run(session);
    return next != NEXT_FAILED;
}

bool terminal_play(const Request *request, Error *error)
{
    Opening opening;
    if (!opening_read(request, &opening, error))
        return options_blame(request->options, error);
    g_autoptr(Session) session = session_create(request->options, error);
    if (!session || !screen_open(options_flag(request->options, OPTION_ASCII), error))
        return options_blame(request->options, error);

    const bool played = play(session, &opening, error);
    const int ending_signal = screen_close();
    for (guint i = 0; i < session->warnings->len; i++)
        report_warning(request->reporter, "%s", (const char *)session->warnings->pdata[i]);
    if (played && session->farewell)
        fprintf(stderr, "%s\n", session->farewell);
    if (ending_signal)
        raise(ending_signal);
    return played || options_blame(request->options, error);
}

bool terminal_print_scores(const Request *request, Error *error)
{
    g_autofree char *path = store_default_path();
    g_autoptr(Records) records = store_read(path, request->reporter, error);
    if (!records)
        return false;
    g_autofree char *text = scores_describe(records, date_today());
    if (fputs(text, stdout) == EOF || fflush(stdout) != 0)
        return error_system(error, "cannot write the scores: %s", g_strerror(errno));
    return true;
}
